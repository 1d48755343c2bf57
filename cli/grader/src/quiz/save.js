// Saves the answers as a CSV file with one row, in the same form as the instructor's answer sheet.
const { paper, name: student } = document.querySelector("main").dataset;
const inputs = [...document.querySelectorAll("input")];
let hasUnsavedAnswers = false;

// The apostrophe stops a spreadsheet from running a field as a formula.
const asText = (text) => text.replace(/(^|;)(?=[=+\-@"])/g, "$1'");
const row = (fields) => fields.map((text) => `"${asText(text).replaceAll('"', '""')}"`).join(",") + "\r\n";

document.querySelector("button").addEventListener("click", () => {
  const answers = inputs.map((input) => input.value.trim());
  const header = row(["paper", "name", ...inputs.map((input) => input.name)]);
  const text = "\ufeff" + header + row([paper, student, ...answers.map((answer) => answer || "-")]);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  link.download = `answers-${paper}.csv`;
  link.click();
  hasUnsavedAnswers = false;
  document.querySelector("[role=status]").textContent =
    `You have answered ${answers.filter(Boolean).length} of ${answers.length}. Hand in the file ${link.download}.`;
});
addEventListener("input", () => (hasUnsavedAnswers = true));
addEventListener("beforeunload", (event) => hasUnsavedAnswers && event.preventDefault());
