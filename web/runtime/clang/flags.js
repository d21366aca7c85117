// How programs are compiled. The precompiled header must be made with the very same flags.

export const STACK_BYTES = 64 * 2 ** 20;
export const MEMORY_BYTES = 768 * 2 ** 20;
export const HEADER = "stdc++.pch";

const FATAL = "array-bounds,integer-divide-by-zero,null,return";
const NOTED = "signed-integer-overflow,unsigned-integer-overflow";

const SHARED = [
  ...["-O1", "-gline-tables-only", "-w", "-fno-color-diagnostics"],
  ...["-DONLINE_JUDGE", "-D_GNU_SOURCE", "-D_WASI_EMULATED_PROCESS_CLOCKS"],
  // An endless loop must stay one, and not be optimized away.
  ...["-fno-finite-loops", "-fno-strict-aliasing"],
  // Calls that were merged have no line.
  ...["-mllvm", "-enable-tail-merge=false"],
  // The driver knows no sanitizer for this target. Their handlers become imports.
  ...["-Xclang", `-fsanitize=${FATAL},${NOTED}`, "-Xclang", `-fsanitize-recover=${NOTED}`],
  ...["-Xclang", "-fsanitize-ignorelist=/usr/share/unchecked.txt"],
];

export const C = [
  ...["clang", "-std=gnu17", ...SHARED, "-include", "judge.h"],
  // As in the GCC that took `inline` functions with no other definition.
  "-fgnu89-inline",
  // Errors here, but only warnings in the GCC of most judges.
  ...["-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion"],
  ...["-Wno-incompatible-function-pointer-types", "-Wno-return-mismatch"],
];

export const CPP = [
  ...["clang++", "-std=gnu++20", ...SHARED],
  // Nothing can be caught on this target, but a `try` in which nothing is thrown runs.
  ...["-fexceptions", "-fignore-exceptions"],
  ...["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"],
  "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
  ...["BINDERS", "RANDOM_SHUFFLE", "UNARY_BINARY_FUNCTION"].map(
    (feature) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${feature}`,
  ),
];

export const LINK = [
  // With the stack lowest, overflowing it traps and overwrites nothing.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES}`,
  "-Wl,--export=__stack_pointer,--allow-undefined-file=/usr/share/imports.txt",
  ...["-lc-printscan-long-double", "-lwasi-emulated-process-clocks"],
];
