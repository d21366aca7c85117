// Precompiles <bits/stdc++.h>, with the Clang whose parts are in the folder given.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { CPP, HEADER } from "../web/runtime/clang/flags.js";
import { startToolchain } from "../web/runtime/clang/toolchain.js";

const folder = process.argv[2];
const parts = readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]);
const toolchain = await startToolchain(Object.fromEntries(parts));
const options = ["-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
const command = [...CPP, ...options, "-x", "c++-header", "/usr/include/bits/stdc++.h"];
const { ok, said, bytes } = await toolchain.piped(command, {});
if (!ok) throw new Error(said);
writeFileSync(`${folder}/${HEADER}`, bytes);
// Or else Node would first finish optimizing a compiler that is done.
process.exit();
