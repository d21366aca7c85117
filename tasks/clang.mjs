// Precompiles <bits/stdc++.h>, with the Clang whose parts are in the folder given.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { CPP, HEADER } from "../web/runtime/clang/flags.js";
import { startToolchain } from "../web/runtime/clang/toolchain.js";

const folder = process.argv[2];
const parts = readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]);
const run = await startToolchain(Object.fromEntries(parts));
// To stdout, because the package copies a whole file for each write to it.
const chunks = [];
const { ok, said } = await run(
  [
    ...CPP,
    ...["-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"],
    ...["-x", "c++-header", "/usr/include/bits/stdc++.h", "-o", "-"],
  ],
  {},
  (bytes) => bytes && chunks.push(bytes.slice()),
);
if (!ok) throw new Error(said);
writeFileSync(`${folder}/${HEADER}`, Buffer.concat(chunks));
// Or else Node would first finish optimizing a compiler that is done.
process.exit();
