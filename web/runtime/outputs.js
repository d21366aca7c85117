// Hands things to the user's system.

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function saveFile(name, content, type = "text/plain") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Call this in the click itself: Safari refuses after an await, but takes a promise of the text.
 * @param {Promise<string> | string} text a rejection leaves the clipboard as it is
 * @returns {Promise<boolean>} whether it was copied
 */
export async function copyText(text) {
  const blob = Promise.resolve(text).then((part) => new Blob([part], { type: "text/plain" }));
  blob.catch(() => {}); // the browser may refuse without ever looking at it
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} html a page of our own making */
export function printPage(html) {
  document.getElementById("printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    id: "printing",
    className: "unseen",
    title: "Printing",
    tabIndex: -1,
    srcdoc: html,
  });
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
