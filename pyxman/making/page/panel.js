// The panel that gives text to the player and takes text or files from them. A canvas can do
// neither on a phone, and a browser opens its file chooser only for a real button.
const panel = byId("panel");
const text = byId("text");
const inbox = []; // files that came before the game started
let deliver = (files) => inbox.push(...files);
let fileName = "";
let openedAt = 0;

function remark(words) {
  byId("remark").textContent = words;
}

function openPanel(heading, content, buttons, words) {
  liftAll();
  byId("heading").textContent = heading;
  text.value = content;
  text.readOnly = content !== "";
  for (const button of panel.querySelectorAll("button")) {
    button.hidden = ![...buttons, "close"].includes(button.id);
    button.classList.toggle("first", button.id === buttons[0]);
  }
  remark(words);
  openedAt = performance.now();
  if (!panel.open) panel.showModal();
}

function closePanel() {
  if (!panel.open) return;
  document.activeElement.blur();
  panel.close();
  listenSoon(); // the dialog's own event comes too late for a double tap
}

function selectText() {
  text.focus();
  text.setSelectionRange(0, text.value.length, "backward");
  text.scrollTop = 0;
}

function showText(name, content, heading, words) {
  fileName = name;
  const canShare = navigator.canShare?.({ text: content }); // not in a frame that is denied it
  openPanel(heading, content, ["copy", canShare && "share", "save"], words);
  selectText();
}

function askForCode() {
  openPanel("Open a code", "", ["open", "choose"], "Text around the code does no harm.");
  text.placeholder = "Paste a code, a link or a maze";
  text.focus();
}

function askForFile(kind = "file") {
  openPanel(`Open a ${kind}`, "", ["choose", "open"], "Choose a file, or paste its text.");
  text.placeholder = `Paste the text of the ${kind}`;
  byId("choose").focus();
}

function receive(files) {
  if (files.length === 0) return;
  deliver(files);
  closePanel();
  liftVeil();
}

const asFiles = (content) => (content.trim() ? [new File([content], "pasted.txt")] : []);

const actions = {
  copy() {
    selectText();
    // The clipboard API needs a permission that a frame may lack. This needs only a tap.
    remark(document.execCommand("copy") ? "Copied." : "The browser would not copy it. Copy the selected text.");
  },
  share() {
    navigator.share({ text: text.value }).catch((problem) => {
      if (problem.name !== "AbortError") remark("The browser would not share it. Copy it instead.");
    });
  },
  save() {
    const link = document.createElement("a");
    link.href = `data:text/plain;charset=utf-8,${encodeURIComponent(text.value)}`;
    link.download = fileName;
    link.click();
    // A frame may forbid downloads, and nothing tells the page if it does.
    remark(`Look for ${fileName} in your downloads.${window === top ? "" : " If it is not there, copy the text."}`);
  },
  open() {
    remark("Paste something into the box first.");
    receive(asFiles(text.value));
  },
  choose: () => byId("files").click(),
  close: closePanel,
};

// Enter in the box copies or opens.
function onPanelKey(event) {
  if (event.key !== "Enter" || event.target !== text || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId(text.readOnly ? "copy" : "open").click();
}

panel.addEventListener("click", (event) => {
  if (event.timeStamp - openedAt > DOUBLE_TAP_MS) actions[event.target.id]?.();
});
panel.addEventListener("close", listenSoon);
byId("files").addEventListener("change", ({ target }) => {
  receive([...target.files]);
  target.value = ""; // so that the same file can be chosen again
});
onGamepadRelease([0], () => panel.open && text.readOnly, () => byId("copy").click());
onGamepadRelease([1], () => panel.open, closePanel);

addEventListener("paste", (event) => {
  if (!isForGame(event)) return;
  const { files } = event.clipboardData;
  receive(files.length ? [...files] : asFiles(event.clipboardData.getData("text")));
});
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    event.preventDefault(); // or the browser would leave the game to show the file
    event.stopPropagation();
    const { files } = event.dataTransfer;
    if (type === "drop") receive(files.length ? [...files] : asFiles(event.dataTransfer.getData("text")));
  }, true);
}
