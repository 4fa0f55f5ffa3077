// Starts the page that `baem judge -o` writes.

import { mountWithLink } from "./link.js";
import { mountReport } from "./report.js";

if (document.querySelector(".roster")) {
  // Here the address says whose report is open, and not which second.
  document.querySelectorAll(".report").forEach((report) => mountReport(report));
} else {
  mountWithLink(mountReport);
}
