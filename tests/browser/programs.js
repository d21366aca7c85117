// Gives a test the page's Programs alone, with no Python and no panel.
import { Download } from "../../web/runtime/download.js";
import { embeddedData } from "../../web/runtime/embedded-data.js";
import { Programs } from "../../web/runtime/programs.js";

const { site } = embeddedData();
globalThis.programs = new Programs(new Download(site.workers), site);
