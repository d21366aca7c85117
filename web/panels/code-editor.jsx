// The editor, kept in step with the timeline and the breakpoints.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isMostOf } from "../views/replacing.js";
import { useSession } from "./context.js";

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
  /** Of someone who is typing when the editor comes. */
  const selection = useRef(/** @type {[number, number] | null} */ (null));
  useEffect(() => {
    download
      .eventually(() => download.module("editor", () => import("../views/editor.js")))
      .then(({ Editor }) => {
        if (!box.current) return;
        const plain = box.current.querySelector("textarea");
        if (plain?.matches(":focus"))
          selection.current = [plain.selectionStart, plain.selectionEnd];
        setEditor(
          new Editor(box.current, label, {
            edited: onEdit,
            breaksChanged: (lines) => stepping.setLineBreaks(lines),
          }),
        );
      });
  }, []);
  useEffect(() => () => editor?.destroy(), [editor]);
  const line = playback.players.value.at(0)?.trace.source === code ? stepping.line.value : 0;
  const breaks = stepping.lineBreaks.value;
  useLayoutEffect(
    () =>
      editor?.show({ code, original, language, versions, line, errorLine: errorLine ?? 0, breaks }),
    [editor, code, original, language, line, errorLine, breaks],
  );
  useLayoutEffect(() => {
    if (selection.current) editor?.focus(...selection.current);
  }, [editor]);
  return (
    <div class="editor code-editor" ref={box}>
      {!editor && <PlainEditor code={code} onEdit={onEdit} />}
    </div>
  );
}

/**
 * It stands in until the editor comes, which on a bad connection may be long.
 * @param {{code: string, onEdit(code: string, replaces: boolean): void}} props
 */
function PlainEditor({ code, onEdit }) {
  const removed = useRef(0);
  return (
    <textarea
      aria-label="Code so far"
      value={code}
      spellcheck={false}
      autocapitalize="off"
      autocorrect="off"
      onBeforeInput={({ currentTarget: { selectionStart, selectionEnd } }) => {
        removed.current = selectionEnd - selectionStart;
      }}
      onInput={({ currentTarget }) => onEdit(currentTarget.value, isMostOf(code, removed.current))}
    />
  );
}
