const LONGEST_SHOWN = 3000; // characters

/** @param {{texts: Record<string, string | null>}} props */
export function Outputs({ texts }) {
  return (
    <div class="outputs">
      {Object.entries(texts).map(([title, text]) => (
        <label key={title}>
          {title}
          <textarea
            readOnly
            wrap="off"
            rows={Math.min(8, (text ?? "").trimEnd().split("\n").length + 1)}
            placeholder="(nothing)"
            value={text?.slice(0, LONGEST_SHOWN)}
          />
        </label>
      ))}
    </div>
  );
}
