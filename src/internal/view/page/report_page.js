// Starts the page that `baem judge -o` writes.

import { mountWithLink } from "./link.js";
import { mountReport } from "./report.js";

if (document.querySelector(".roster")) {
  // Here the URL says which report is open, so it cannot hold the second.
  document.querySelectorAll(".report").forEach((report) => mountReport(report));
} else {
  mountWithLink(mountReport);
}
