export function mount(root, table) {
  const pile = document.createElement("p");
  const buttons = ["1", "2", "3"].map((action) => {
    const button = Object.assign(document.createElement("button"), { className: "button", value: action });
    button.append(`Take ${action}`);
    button.addEventListener("click", () => table.act(action));
    return button;
  });
  pile.className = "nim-pile";
  root.append(pile, ...buttons);
  let legal = [];

  return {
    render(snapshot) {
      legal = snapshot.legal;
      pile.textContent = `${snapshot.view.sticks} sticks`;
      // Not `disabled`, which would drop the focus.
      for (const button of buttons) button.ariaDisabled = String(!legal.includes(button.value));
    },
    describe: (entry) => `${table.playerName(entry.seat)} took ${entry.action}.`,
    readPosition: () => pile.textContent,
    parseTyped: (text) => legal.find((action) => action === text.trim()) ?? null,
    showHint: (action) => table.say(`Take ${action}.`),
    rollback() {}, // nothing is drawn before the server agrees
  };
}
