// What the page fetches once its game turns out to be a tournament of many tables.

import {byId, h, set} from "../ui/dom.js";
import {drawBanner} from "./banner.js";
import {drawBar} from "./bar.js";
import {drawCover} from "./cover.js";
import {TournamentGame} from "./game.js";
import {Lobby} from "./lobby.js";
import {promptFor} from "./prompts.js";
import {drawTelevision} from "./television.js";

const styled = new Promise((resolve, reject) => {
	const href = new URL("tournament.css", import.meta.url);
	const link = document.head.appendChild(set(h("link"), {rel: "stylesheet", href}));
	[link.onload, link.onerror] = [resolve, reject];
});

/** @param {Session} session @param {Choices} choices @param {Panel} panel */
export async function open(session, choices, panel) {
	await styled;
	return new Tournament(session, choices, panel);
}

/** All that a tournament adds to the page, for one game. */
export class Tournament {
	#session;
	#choices;
	#shownUntil = 0;

	/** @param {Session} session @param {Choices} choices @param {Panel} panel */
	constructor(session, choices, panel) {
		this.#session = session;
		this.#choices = choices;
		this.game = new TournamentGame(session.game);
		this.lobby = new Lobby(this.game, session, choices, panel);
	}

	draw() {
		const {game, lobby} = this;
		const {tv, table} = this.#session;
		if (tv) drawTelevision(game, table);
		else {
			drawBar(game, () => lobby.open());
			drawCover(game, table);
		}
		drawBanner(game, Boolean(this.#choices.turn));
		if (this.#shownUntil === game.view.shownUntil) return;
		this.#shownUntil = game.view.shownUntil;
		for (const said of byId("seats").querySelectorAll(".bubble span")) said.remove();
	}

	/** @param {Prompt} usual What a single table would say and offer. */
	prompt(usual) {
		return promptFor(this.game, this.#session, this.#choices, this.lobby, usual);
	}
}
