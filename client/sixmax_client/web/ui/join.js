import {blindsText, counted, gameName} from "../model/words.js";

import {load, save} from "../play/storage.js";
import {button, byId, fill, h, inputById, set, setText} from "./dom.js";

/** The first screen: a name, a password if there is one, and a table if there are several. */
export class JoinForm {
	#session;
	#table;
	#televisions = 1;
	/** @type {unknown} The listing at the last try. */
	#tried = null;
	#problem = "";

	/** @param {Session} session @param {number} table The one in the link, or 0. */
	constructor(session, table) {
		this.#session = session;
		this.#table = table;
		inputById("name").value = load("name") ?? "";
		byId("name-row").hidden = session.tv;
		byId("join").onsubmit = event => {
			event.preventDefault();
			this.#join(!this.#chosen?.free);
		};
	}

	get #chosen() {
		const tables = this.#session.listing?.tables ?? [];
		return tables.find(t => t.table === this.#table) ?? tables.find(t => t.free) ?? tables[0];
	}

	draw() {
		const {listing, refusal, problem, joining, tv} = this.#session;
		const [tables, chosen] = [listing?.tables ?? [], this.#chosen];
		const needsPassword = listing?.locked && (!inputById("password").value || !this.#tried);
		const isClear = tables.length === 1 || chosen?.table === this.#table;
		// A television has no keyboard, so it joins by itself if it can.
		const retries = listing !== this.#tried && !/kicked|banned|password/.test(refusal.code);
		if (tv && chosen && isClear && !needsPassword && !joining && retries) this.#join(true);
		byId("password-row").hidden = !listing?.locked;
		fill(byId("tables"), [tables, chosen?.table], () => tables.map(each => this.#row(each)));
		const none = listing && !chosen ? "No table is open just now." : "";
		const hint =
			refusal.code === "name_taken" ? " If that is you, use the browser that you joined with." : "";
		setText(byId("join-problem"), problem || this.#problem || refusal.reason + hint || none);
		const enter = chosen?.entrants ? `Register${chosen.started ? " late" : ""}` : "Sit down";
		const verb = tv ? "Show the table" : chosen && !chosen.free ? "Watch" : enter;
		setText(byId("sit"), joining || !listing ? "Connecting…" : verb);
		const [name, mayWatch] = [load("name"), !tv && Boolean(chosen?.free)];
		fill(byId("join-others"), [mayWatch, name, listing === null], () => {
			const kept = this.#session.keptBy(name ?? "");
			return [
				mayWatch && button("Just watch", () => this.#join(true)),
				!tv && kept.count > 0 && button("Download hands", () => kept.download()),
			];
		});
	}

	/** @param {wire.TableInfo} info */
	#row({table, game, format, blinds, host, free, started, entrants, entered}) {
		const several = this.#session.listing?.tables.length !== 1;
		const radio = set(document.createElement("input"), {type: "radio", name: "table"});
		radio.checked = table === this.#chosen?.table;
		radio.onclick = () => {
			this.#table = table;
		};
		const kind = `${gameName(game)} ${format === "cash" ? "cash game" : format}`;
		let seats = free ? `${counted(free, "seat")} free` : started ? "Under way" : "Full";
		const late = started ? ` · Registration is ${free ? "still open" : "closed"}` : "";
		if (entrants) seats = `${entered} of ${entrants} entered${late}`;
		const facts = h(
			"span",
			`Blinds ${blindsText(blinds)} · ${seats}`,
			host && h("bdi", `Host: ${host}`),
		);
		return h(
			several ? "label" : "p",
			several && radio,
			h("span", h("b", several ? `${table}. ${kind}` : kind), facts),
		);
	}

	/** @param {boolean} watch */
	#join(watch) {
		const {tv, listing, refusal} = this.#session;
		let name = inputById("name").value.trim();
		this.#tried = listing;
		if (refusal.code === "name_taken") this.#televisions++;
		if (tv) name = this.#televisions > 1 ? `Television ${this.#televisions}` : "Television";
		else save("name", name);
		this.#problem = name ? "" : "Type your name first.";
		if (!name) return byId("name").focus();
		const {value: password} = inputById("password");
		this.#session.join({
			name,
			watch: tv || (watch && listing !== null),
			password,
			table: this.#chosen?.table,
		});
	}
}
