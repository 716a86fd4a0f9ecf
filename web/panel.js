// What stands beside the view: the map's verdict, text and faults, and the buttons that act on it.
"use strict";

/** That of Engel's text, when the game begins. */
const FIRST_REVISION = 0;

/** @param {boolean} isShown */
function showPanel(isShown) {
  element("panel", HTMLElement).hidden = !isShown;
  element("toggle", HTMLElement).setAttribute("aria-expanded", String(isShown));
}

/**
 * A fault as the command line prints it. Its words may wrap, but not the lines that it quotes.
 * @param {Fault} fault
 * @param {() => void} visit
 */
function faultItem({ severity, text, place }, visit) {
  const [title, ...lines] = text.split("\n");
  const help = lines.findIndex((line) => /^ *= help: /.test(line));
  const advice = help < 0 ? [] : lines.splice(help);
  const snippet = create("pre", "");
  for (const line of lines.filter((it) => !/^ *\|$/.test(it))) {
    const margin = /^ +\| +[-^]+ ?|^ *--> /.exec(line)?.[0];
    const row = snippet.appendChild(create("div", line, margin?.includes("|") ? "caret" : margin && "origin"));
    row.style.setProperty("--margin", `${margin?.length ?? 0}ch`);
  }
  const item = create("li", "", severity);
  item.append(create("p", title), snippet, create("p", advice.join("\n")));
  if (!place) return item;

  const button = item.appendChild(create("button", `Go to ${place}`));
  item.addEventListener("click", ({ target }) => {
    // Selecting some of its text ends in a click too.
    const isSelecting = getSelection()?.isCollapsed === false && getSelection()?.containsNode(item, true);
    if (target === button || !isSelecting) visit();
  });
  return item;
}

/**
 * @param {Game} game
 * @param {Pane} pane
 */
function attachPanel(game, pane) {
  const list = element("faults", HTMLElement);
  /** @type {(index: number, fault: Fault) => void} */
  const visit = (index, fault) => {
    [...list.children].forEach((item, own) => item.classList.toggle("is-sought", own === index));
    pane.reveal(index, fault);
    view.focus();
    game.send({ fault: index });
  };

  /** The revision of the text that the pane was given, and whether that has been typed in. */
  let [given, isTyped] = [-1, false];
  /** @param {Panel} panel */
  const show = ({ name, tally, faults, text, revision, isCub, canSeal, canGuess }) => {
    const [heading, verdict] = [element("name", HTMLElement), element("verdict", HTMLElement)];
    if (revision !== given) {
      pane.replace(text ?? "", heading.textContent !== name);
      [given, isTyped] = [revision, false];
    }
    heading.textContent = name;
    document.title = `${name} - cub3d`;
    verdict.textContent = tally || "no faults";
    verdict.className = tally ? faults[0].severity : "clean";
    pane.text.readOnly = !isCub || (text === null && !isTyped);
    pane.text.placeholder = text === null ? "This map is too long to show here." : isCub ? "Type or paste a .cub map." : "";
    pane.mark(faults);
    list.replaceChildren(...faults.map((fault, index) => faultItem(fault, () => visit(index, fault))));
    const offers = { seal: canSeal, guess: canGuess, download: isCub, share: isCub, link: false, pane: isCub || text !== "" };
    Object.entries(offers).forEach(([id, isOffered]) => (element(id, HTMLElement).hidden = !isOffered));
  };

  pane.text.addEventListener("input", () => {
    isTyped = true;
    game.send({ typed: { text: pane.text.value.toWellFormed(), revision: given } });
  });
  // When the game has to begin again, what was typed stays. It is read at the next key, since it may be what stopped the game.
  addEventListener("restart", () => (given = isTyped ? FIRST_REVISION : -1));

  let wasInCampaign = false;
  game.onReply(({ panel, isInCampaign }) => {
    if (panel) show(panel);
    // The text would give the levels away.
    if (isInCampaign && !wasInCampaign) showPanel(false);
    wasInCampaign = isInCampaign;
  });

  addEventListener("keydown", (event) => {
    // In a fight, Ctrl and S are a blow and a step back.
    const isFighting = event.target === view && game.state?.isArmed && !game.state.isCovered;
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s" || isFighting) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat && !element("download", HTMLElement).hidden) game.send({ command: "download" });
  }, { capture: true });
  element("toggle", HTMLElement).addEventListener("click", () => showPanel(Boolean(element("panel", HTMLElement).hidden)));
}
