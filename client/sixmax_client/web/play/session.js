/** @typedef {{name: string, watch: boolean, table?: number, password?: string, token?: string}} Request */
/** @typedef {{token: string, name: string, watch: boolean, tab: number, left: boolean}} Saved */

import {Connection} from "./connection.js";
import {Game} from "./game.js";
import {KeptHands} from "./kept-hands.js";
import {load, save} from "./storage.js";

const TAB = Math.random();
const LISTING_MS = 2000;
const BRIEF_LOSS_MS = 700;

/** Gets to a table, and back to the same seat after any break. */
export class Session {
	/** @type {"join" | "game" | "replaced"} */
	screen = "join";
	#kept = new KeptHands("");
	game = new Game(0, "", this.#kept);
	/** @type {wire.Tables | null} */
	listing = null;
	/** @type {{names: string[], host_gone?: boolean}} Who has asked for a rematch. */
	rematch = {names: []};
	/** @type {Listener} */
	onLive = () => {};
	/** @type {(reason: string) => void} */
	onRefusal = () => {};
	/** Why the last try to join failed. */
	refusal = {code: "", reason: ""};
	table = 0;
	/** @type {Tournament | null} Only in a game of many tables. */
	tournament = null;
	/** @type {(() => Promise<Tournament>) | undefined} */
	openTournament;
	/** @type {wire.ServerMessage[] | null} What came while that was being fetched. */
	#backlog = null;
	joined = false;
	/** @type {Saved | null} */
	#saved = null;
	/** @type {Request | null} */
	#request = null;
	#key;
	#changed;
	#lostAt = 0;
	#stopped = false;
	#stores = true;
	#stalled = "";
	#connection = new Connection({
		opened: () => {
			this.joined = false;
			this.#backlog = null;
			this.#greet();
		},
		received: message => {
			this.#receive(message);
			this.#changed();
		},
		lost: byHost => {
			this.joined = false;
			this.#lostAt ||= performance.now();
			this.#stopped ||= byHost;
			this.game.stopClock();
		},
	});

	/** @param {boolean} tv A television never uses a player's token. @param {() => void} changed */
	constructor(tv, changed) {
		this.tv = tv;
		this.#key = tv ? "tv" : "seat";
		this.#changed = changed;
		this.takeOver();
		setInterval(() => this.screen === "join" && !this.joining && this.#greet(), LISTING_MS);
	}

	/** Whether a join is waiting for its answer. */
	get joining() {
		return !this.joined && (this.#request !== null || this.#saved?.left === false);
	}

	/** Why nothing is happening at the table. */
	get problem() {
		if (!this.#lostAt || performance.now() - this.#lostAt < BRIEF_LOSS_MS) return this.#stalled;
		if (this.game.view.finished) return "The host has closed the table.";
		let cause = this.#stopped ? "The host has stopped the game." : "The host cannot be reached.";
		if (!navigator.onLine) cause = "You are offline.";
		const kept = this.screen === "game" && this.game.view.me ? " Your seat is kept." : "";
		return `${cause}${kept} This page reconnects by itself.`;
	}

	/** @param {string} name */
	keptBy(name) {
		if (this.#kept.name !== name) this.#kept = new KeptHands(name);
		return this.#kept;
	}

	takeOver() {
		this.#saved = load(this.#key) ?? this.#saved;
		this.#keep({});
		this.screen = "join";
		this.#connection.open();
	}

	/** @param {Request} request */
	join(request) {
		if (this.joining) return;
		if (load(this.#key)?.left === false) return this.takeOver(); // Another tab has sat down.
		// A cash game keeps the name and the account of one who has left.
		this.#request = {...request, token: load(`${this.#key}.${request.table}.${request.name}`)};
		this.refusal = {code: "", reason: ""};
		this.#greet();
		this.#changed();
	}

	/** Back to the first screen. */
	exit(code = "", reason = "") {
		this.#keep({left: true});
		this.screen = "join";
		this.joined = false;
		this.game = new Game(0, "", this.#kept);
		this.refusal = {code, reason};
		this.#request = this.listing = this.tournament = this.#backlog = null;
		this.#connection.open();
	}

	/** @param {wire.ClientMessage} message */
	send(message) {
		if (this.joined) this.#connection.send(message);
		else this.onRefusal("You are not connected.");
	}

	#greet() {
		const [saved, {view, id}] = [this.#saved, this.game];
		if (!this.joining) return this.#connection.send({type: "list_tables", version: 1});
		// A tab that slept while another took its seat must not take it back unasked.
		if (!this.#request && this.#stores && (load(this.#key)?.tab ?? TAB) !== TAB)
			return this.#giveWay();
		this.#connection.send({
			type: "join",
			version: 1,
			games: ["holdem", "draw"],
			rematch: true,
			many_tables: true,
			...(this.#request ?? {watch: saved?.watch, token: saved?.token}),
			...(view.n && {since: view.n, since_at: view.at, game_id: id}),
		});
	}

	#giveWay() {
		this.screen = "replaced";
		this.joined = false;
		this.#connection.close();
	}

	/** @param {Partial<Saved>} changes */
	#keep(changes) {
		if (this.#saved)
			this.#stores = save(this.#key, Object.assign(this.#saved, changes, {tab: TAB}));
	}

	/** @param {wire.ServerMessage} message */
	#receive(message) {
		if (this.#backlog) return void this.#backlog.push(message);
		this.#lostAt = 0;
		this.#stopped = false;
		switch (message.type) {
			case "tables":
				this.listing = message;
				break;
			case "welcome": {
				const {name = "", watch = false} = this.#request ?? this.#saved ?? {};
				this.#saved = {token: message.token, name, watch, tab: TAB, left: false};
				this.#keep({});
				save(`${this.#key}.${message.table}.${name}`, message.token);
				const {game} = this;
				if (message.rewound || message.game_id !== game.id || message.player !== game.view.player) {
					this.game = new Game(message.player, message.game_id, this.keptBy(name));
					this.rematch = {names: []};
					this.tournament = null;
				}
				this.game.rejoin(message.latest);
				this.table = message.table;
				this.joined = true;
				this.screen = "game";
				this.#request = null;
				this.#stalled = "";
				break;
			}
			case "events": {
				const [{game}, first] = [this, message.entries[0]?.event];
				if (first?.type === "table_opened" && first.rules.entrants && !this.tournament)
					return void this.#fetchTournament([message]);
				game.receive(message, this.onLive);
				if (game.catchingUp) break;
				// Coming back never buys in: a seat that was given up stays given up.
				const watch = game.view.started || !game.view.entrant(game.view.player);
				if (watch !== this.#saved?.watch) this.#keep({watch});
				break;
			}
			case "stalled":
				this.#stalled = message.reason ?? "";
				if (message.reason) this.game.stopClock();
				break;
			case "rematch_asked":
				this.rematch = message;
				break;
			case "refusal":
				this.#refused(message.code, message.reason);
		}
	}

	/** @param {wire.ServerMessage[]} backlog */
	async #fetchTournament(backlog) {
		this.#backlog = backlog;
		const tournament = await this.openTournament?.().catch(() => null);
		if (this.#backlog !== backlog) return;
		this.#stalled = tournament ? "" : "The tournament did not load. Reload this page.";
		if (!tournament) return;
		this.#backlog = null;
		this.tournament = tournament;
		this.game = tournament.game;
		for (const message of backlog) this.#receive(message);
		this.#changed();
	}

	/** @param {string} code @param {string} reason */
	#refused(code, reason) {
		const [request, saved] = [this.#request, this.#saved];
		if (code === "replaced") this.#giveWay();
		else if (code === "kicked" || code === "banned") this.exit(code, reason);
		else if (this.joined) {
			// An action that was repeated after a break is refused, as it should be.
			if (code === "stale_turn") return;
			this.game.answer = null;
			this.onRefusal(reason);
		} else if (code === "bad_token") {
			if (!request) return this.exit(code, this.screen === "game" ? "That game is over." : "");
			request.token = undefined;
			this.#greet();
		} else if (request || !saved) {
			this.#request = null;
			this.refusal = {code, reason};
		} else if (code === "too_fast" || code === "stalled") this.#connection.retry();
		else if (saved.watch) this.exit(code, reason);
		else {
			this.#keep({watch: true});
			this.#greet();
		}
	}
}
