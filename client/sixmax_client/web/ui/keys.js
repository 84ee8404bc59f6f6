import {ownCards} from "./own-hand.js";

/** The window's keys. @param {Session} session @param {Choices} choices
 * @param {Controls} controls @param {Panel} panel */
export function listenToKeys(session, choices, controls, panel) {
	addEventListener("keydown", event => {
		const {target, ctrlKey, metaKey, altKey} = event;
		const key = event.key?.toLowerCase();
		if (session.screen !== "game" || ctrlKey || metaKey || altKey) return;
		const typing = target instanceof HTMLInputElement && target.type === "text";
		// A held key acts once, or Enter would answer the question that it raised.
		if (event.repeat && (!typing || key === "enter"))
			return key === "enter" && event.preventDefault();
		if (key === "escape") {
			if (typing) target.blur();
			controls.cancel();
			return panel.close();
		}
		if (typing) return;
		const {turn, owed, marked, view} = choices;
		const card = ownCards(view)[+key - 1];
		if (key === "/") panel.open("Chat");
		else if (key === "v") choices.peeking = true;
		else if (turn?.draw) {
			if (card) choices.toggleMark(card);
			else if (key === (marked.size ? "d" : "s")) controls.press(marked.size ? 2 : 1);
			else return;
		} else if (owed !== null && /^[fcr]$/.test(key))
			controls.press(key === "c" && turn && choices.isAllIn("call") ? 2 : "fcr".indexOf(key));
		else if (turn && key === "a" && choices.sizing) choices.sizing.chosen = choices.sizing.most;
		else return turn && /^\d$/.test(key) && controls.amountRow.field.focus();
		event.preventDefault();
	});
	addEventListener("keyup", event => {
		if (event.key?.toLowerCase() === "v") choices.peeking = false;
		choices.changed();
	});
}
