// Gives a test the page's Programs alone, with no Python and no panel.
import { embeddedData } from "../../web/runtime/embedded-data.js";
import { Programs } from "../../web/runtime/programs.js";

globalThis.programs = new Programs(embeddedData().site);
