// The small parts that panels are built from.
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";

/** @import { ComponentChildren } from "preact" */

const ICONS = {
  play: "M7 4.5v15l13-7.5z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  first: "M6 5v14M18 6l-6 6 6 6",
  last: "M18 5v14M6 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
  close: "M6 6l12 12M18 6L6 18",
};

/** @param {{icon: keyof typeof ICONS, label: string, onClick(): void, disabled?: boolean, primary?: boolean}} props */
export function IconButton({ icon, label, onClick, disabled, primary }) {
  return (
    <button
      type="button"
      class={primary ? "icon primary" : "icon"}
      aria-label={label}
      title={label}
      onClick={onClick}
      disabled={disabled}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} fill={icon === "play" ? "currentColor" : "none"} />
      </svg>
    </button>
  );
}

/** @param {{onClick(): void, children: ComponentChildren, pressed?: boolean, look?: string, disabled?: boolean}} props */
export function Button({ onClick, children, pressed, look, disabled }) {
  return (
    <button type="button" class={look} aria-pressed={pressed} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.value
 * @param {{name: string, title: string, disabled?: boolean, group?: string}[]} props.options
 * @param {(value: string) => void} props.onChange
 * @param {boolean} [props.bare] whether to hide the label from sight
 */
export function Select({ label, value, options, onChange, bare }) {
  const id = useId();
  const groups = [...new Set(options.map(({ group }) => group))];
  /** @param {string | undefined} group */
  const optionsOf = (group) =>
    options
      .filter((option) => option.group === group)
      .map(({ name, title, disabled }) => (
        <option key={name} value={name} disabled={disabled}>
          {title}
        </option>
      ));
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {groups.map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ) : (
            optionsOf(group)
          ),
        )}
      </select>
    </div>
  );
}

/** @param {{label: string, checked: boolean, onChange(checked: boolean): void, disabled?: boolean}} props */
export function Checkbox({ label, checked, onChange, disabled }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/**
 * A button that opens a small panel, which Escape or a click elsewhere closes.
 * @param {{label: string, children: ComponentChildren, look?: string, onOpen?(): void}} props
 */
export function Menu({ label, children, look = "", onOpen }) {
  const ref = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  useEffect(() => {
    /** @param {Event} event */
    const close = (event) => {
      const menu = ref.current;
      if (!menu?.open) return;
      const target = /** @type {Element} */ (event.target);
      const escaped = event instanceof KeyboardEvent && event.key === "Escape";
      const chosen = event.type === "click" && target.closest(".item");
      const inside = event.composedPath().includes(menu);
      if (escaped || chosen || !inside) menu.open = false;
      if (inside && (escaped || chosen)) menu.querySelector("summary")?.focus();
    };
    const types = ["click", "keydown", "focusin"];
    for (const type of types) addEventListener(type, close);
    return () => {
      for (const type of types) removeEventListener(type, close);
    };
  }, []);
  return (
    <details class={`menu ${look}`} ref={ref} onToggle={() => ref.current?.open && onOpen?.()}>
      <summary>{label}</summary>
      <div class="popover">{children}</div>
    </details>
  );
}

/** @param {{label: string, value: number, min: number, max?: number, onChange(value: number): void}} props */
export function NumberField({ label, value, min, max = 1e9, onChange }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  // Only a new value is written, so that redrawing never undoes what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);
  return (
    <label class="field">
      {label}
      <input
        ref={input}
        type="number"
        min={min}
        max={max}
        onChange={({ currentTarget: box }) => {
          const typed = Math.round(box.valueAsNumber);
          box.valueAsNumber = Number.isNaN(typed) ? value : Math.max(min, Math.min(max, typed));
          if (box.valueAsNumber !== value) onChange(box.valueAsNumber);
        }}
      />
    </label>
  );
}

/** @param {{size: number[], least?: number, onChange(size: number[], axis: number): void}} props */
export function SizeFields({ size, least = 1, onChange }) {
  return (
    <div class="row">
      {[1, 2, 0].map((axis) => (
        <NumberField
          key={axis}
          label={["Levels", "Rows", "Columns"][axis]}
          value={size[axis]}
          min={least}
          onChange={(length) => onChange(size.with(axis, length), axis)}
        />
      ))}
    </div>
  );
}
