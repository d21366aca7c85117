// The editor, kept in step with the timeline and the breakpoints.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSession } from "./context.js";
import { pastedText } from "./text-box.jsx";

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.code
 * @param {string} [props.original] to mark the differences from
 * @param {string} [props.language] "python", "c", "cpp", "java" or "javascript"
 * @param {string[]} [props.versions] of one program, which share the editor's history
 * @param {number | null} [props.errorLine]
 * @param {(code: string, replaces: boolean) => void} props.onEdit
 */
export function CodeEditor(props) {
  const { label, code, original, language = "python", versions, errorLine, onEdit } = props;
  const { download, playback, stepping } = useSession();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [editor, setEditor] = useState(
    /** @type {import("../views/editor.js").Editor | null} */ (null),
  );
  useEffect(() => {
    download
      .eventually(() => download.module("editor", () => import("../views/editor.js")))
      .then(
        ({ Editor }) =>
          box.current &&
          setEditor(
            new Editor(box.current, label, {
              edited: onEdit,
              breaksChanged: (lines) => stepping.setLineBreaks(lines),
            }),
          ),
      );
  }, []);
  useEffect(() => () => editor?.destroy(), [editor]);
  const line = playback.players.value.at(0)?.trace.source === code ? stepping.line.value : 0;
  const breaks = stepping.lineBreaks.value;
  useLayoutEffect(
    () =>
      editor?.show({ code, original, language, versions, line, errorLine: errorLine ?? 0, breaks }),
    [editor, code, original, language, line, errorLine, breaks],
  );
  // Until the editor comes, a paste must not fall through to the page, which takes it for a maze.
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const text = pastedText(event);
    if (text) onEdit(text, true);
  };
  return (
    <div class="editor code-editor" ref={box}>
      {!editor && <textarea readOnly aria-label="Code so far" value={code} onPaste={paste} />}
    </div>
  );
}
