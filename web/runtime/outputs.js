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
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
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
