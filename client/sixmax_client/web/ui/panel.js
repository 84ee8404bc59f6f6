import {seatIsFree} from "../model/situation.js";

import {options, setOption} from "../play/storage.js";
import {button, byId, fill, h, inputById, set, setText} from "./dom.js";
import {invitation} from "./invitation.js";
import {cardOf, lineOf} from "./pieces.js";
import {playersOf, playersState} from "./players.js";
import {ledgerOf, netOf, resultsState, rulesOf, standingsOf} from "./standings.js";

/** @type {[keyof typeof options, string][]} */
const OPTIONS = [
	["faceDown", "Keep my cards face down until I hold them"],
	["askToFold", "Ask before a tap folds"],
	["fourColour", "Four-colour deck"],
	["sound", "Sound"],
	["vibrate", "Vibrate on my turn"],
];
const HELP = [
	"Drag chips over the line to bet, or tap them to build a raise. Drag your cards to the muck to fold. Double-tap the felt to check.",
	"Keys: F folds, C checks or calls, R raises, digits set the size and A sets all in. At the draw 1 to 5 choose, D discards and S stands pat. Hold V to look. / opens the chat.",
];

/** The menu. On a phone it covers the table, but never the buttons. */
export class Panel {
	#session;
	#choices;
	#tab = "Log";
	#menuTab = "Players";
	#isOpen = false;
	/** @type {Line | undefined} */
	#lastLine;
	#turnSince = 0;

	/** @param {Session} session @param {Choices} choices */
	constructor(session, choices) {
		this.#session = session;
		this.#choices = choices;
		byId("open-chat").onclick = () => this.open("Chat");
		byId("open-menu").onclick = () => (this.#isOpen ? this.close() : this.open(this.#menuTab));
		byId("say").onsubmit = event => {
			event.preventDefault();
			const words = inputById("words");
			if (words.value.trim()) session.send({type: "chat", text: words.value});
			if (session.joined) words.value = "";
		};
	}

	/** @param {string} tab */
	open(tab) {
		[this.#tab, this.#isOpen] = [tab, true];
		byId("sheet").scrollTop = 0;
		if (tab !== "Chat") this.#menuTab = tab;
		this.draw();
		if (tab === "Chat" && !this.#choices.byTouch) byId("words").focus();
	}

	close() {
		this.#isOpen = false;
	}

	draw() {
		const [{game, tv, table, tournament}, choices] = [this.#session, this.#choices];
		const {view} = game;
		// The table comes back for a turn, unless the player is writing.
		const words = inputById("words");
		const writing = words.value || document.activeElement === words;
		if (choices.turn && choices.turnSince !== this.#turnSince && !writing) this.close();
		this.#turnSince = choices.turnSince;
		byId("game").classList.toggle("menu", this.#isOpen);
		if (this.#tab === "Lobby" && !tournament) this.#tab = "Players";
		const tab = tv ? "Television" : this.#tab;
		const reading = ["Chat", "Log"].includes(tab);
		if (reading && byId("panel").offsetParent) game.unread = 0;
		setText(byId("open-chat"), game.unread ? `Chat ${game.unread}` : "Chat");
		byId("open-chat").className = game.unread ? "gold" : "";
		setText(
			set(byId("open-menu"), {"aria-expanded": this.#isOpen}),
			this.#isOpen ? "Close" : "Menu",
		);
		const cash = view.rules.format === "cash";
		const tabs = [
			tournament && "Lobby",
			"Players",
			cash && "Ledger",
			"Log",
			"Chat",
			"Hands",
			"Options",
		];
		fill(byId("tabs"), [tabs, tab], () =>
			tabs.map(
				each =>
					each &&
					set(
						button(each, () => this.open(each)),
						{"aria-pressed": each === tab},
					),
			),
		);
		byId("say").hidden = !reading;
		const sheet = set(byId("sheet"), {"aria-label": tab});
		/** @param {unknown} state @param {() => Child[]} build */
		const show = (state, build) => fill(sheet, [tab, game.id, state], build);
		if (reading)
			this.#drawLines(
				tab === "Log" ? game.log : game.chat,
				show([choices.hidesCards], () => []),
			);
		else if (tab === "Players") {
			show(playersState(view), () => playersOf(this.#session, choices));
		} else if (tab === "Ledger") show(resultsState(view), () => ledgerOf(view));
		else if (tab === "Lobby") tournament?.lobby.draw(sheet);
		else if (tab === "Hands") show(game.pastHands[0]?.hand, () => this.#hands());
		else if (tab === "Options") show([options, seatIsFree(view)], () => this.#options());
		else {
			const invites = view.started && seatIsFree(view) && !view.finished;
			show([invites, view.started && resultsState(view)], () => [
				invites && invitation(table),
				view.started ? standingsOf(view) : rulesOf(view),
			]);
		}
	}

	/** Adds the new lines, and follows them unless the player has scrolled back.
	 * @param {Line[]} lines @param {boolean} afresh */
	#drawLines(lines, afresh) {
		const sheet = byId("sheet");
		if (!sheet.offsetParent) return void fill(sheet, null, () => []);
		const added = lines.slice(afresh || !this.#lastLine ? 0 : lines.indexOf(this.#lastLine) + 1);
		this.#lastLine = lines.at(-1);
		if (!added.length) return;
		const atEnd = sheet.scrollTop + sheet.clientHeight > sheet.scrollHeight - 40;
		sheet.append(...added.map(line => lineOf(line, this.#choices.hidesCards)));
		while (sheet.children.length > lines.length) sheet.firstChild?.remove();
		if (atEnd) sheet.scrollTop = sheet.scrollHeight;
	}

	#hands() {
		const {pastHands, kept} = this.#session.game;
		const opened = [...byId("sheet").querySelectorAll("[open]")].map(each => each.id);
		const hands = pastHands.map(({hand, net, cards, lines}) => {
			const summary = h(
				"summary",
				`Hand ${hand}`,
				h(".cards", ...cards.map(card => cardOf(options.faceDown ? null : card))),
				net !== null && netOf(net),
			);
			const details = h("details", summary, ...lines.map(line => lineOf(line, false)));
			return set(details, {
				id: `hand-${hand}`,
				open: opened.includes(`hand-${hand}`) || undefined,
			});
		});
		const download = button("Download hands", () => kept.download());
		const how = h("p.move", "Open the file with sixmax review or sixmax import.");
		return [
			...(kept.count ? [download, how] : []),
			...(hands[0] ? hands : [h("p.move", "No hand has ended yet.")]),
		];
	}

	#options() {
		const {game, table} = this.#session;
		const switches = OPTIONS.filter(([key]) => key !== "vibrate" || "vibrate" in navigator);
		const boxes = switches.map(([key, label]) => {
			const box = set(document.createElement("input"), {type: "checkbox"});
			box.checked = options[key];
			box.onclick = () => setOption(key, box.checked);
			return h("label", box, label);
		});
		const sealed = game.view.sealed
			? "This page checks every card against the deck that was sealed before the hand."
			: "This table does not seal its deck: no card can be checked.";
		return [...boxes, ...[...HELP, sealed].map(text => h("p.help", text)), invitation(table)];
	}
}
