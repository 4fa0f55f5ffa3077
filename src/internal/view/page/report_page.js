// Starts the pages that `baem judge` writes.

import { mountWithLink } from "./link.js";
import { mountReport } from "./report.js";

// Leaving a report for the table, by its link or by the browser's Back button, shows the report's row.
addEventListener("hashchange", ({ oldURL }) => {
  const row = new URL(oldURL).hash.replace("#report-", "row-");
  if (!location.hash.startsWith("#report-")) document.getElementById(row)?.scrollIntoView({ block: "center" });
});

if (document.querySelector(".roster, .file + .file")) {
  // With several reports on the page, the URL cannot hold the second.
  document.querySelectorAll(".report").forEach((report) => mountReport(report));
} else {
  mountWithLink(mountReport);
}
