import {seatIsFree, seatsInUse} from "../model/situation.js";
import {amount} from "../model/words.js";
import {button, byId, fill, h, set} from "./dom.js";
import {invitation} from "./invitation.js";
import {animalOf, cardOf, isolated, pileOf} from "./pieces.js";
import {drawSeat, emptySeat} from "./seats.js";
import {results, resultsState} from "./standings.js";

/** For each number of seats, where they go: clockwise from the bottom, out of six places. */
const PLACES = ["", "0", "03", "024", "0135", "01245", "012345"];
const BUBBLE_MS = 5000;

/** The table: its seats, the pot and the board. */
export class Felt {
	#session;
	#controls;
	#seats = [0, 1, 2, 3, 4, 5].map(emptySeat);
	/** @type {Map<string, number>} */
	#animals = new Map();
	#order = "";

	/** @param {Session} session @param {Controls} controls */
	constructor(session, controls) {
		this.#session = session;
		this.#controls = controls;
		new ResizeObserver(() => this.#resize()).observe(byId("stage"));
	}

	draw() {
		const {game, table} = this.#session;
		const {view} = game;
		this.#drawSeats(view);
		const award = view.awards.length && view.inHand ? game.award : null;
		const pots = view.pots.map(pot => amount(pot.amount));
		fill(byId("pot"), [award, pots, view.totalPot], () => {
			if (award) {
				let [who = "", why] = award;
				for (const {name} of view.seats.values()) who = who.replace(name, () => isolated(name));
				return [h("b.award", who), why && h("span", why)];
			}
			const sides =
				pots.length > 1 && h("span", `Main ${pots[0]} · side ${pots.slice(1).join(" · ")}`);
			return view.totalPot ? [h("b", `Pot ${amount(view.totalPot)}`), sides] : [];
		});
		const board = byId("board");
		fill(board, [game.id, view.hand?.hand], () => []);
		board.append(...view.board.slice(board.children.length).map(cardOf));
		const best = view.awards.at(-1)?.shares.flatMap(share => share.best) ?? [];
		for (const card of byId("table").querySelectorAll("[data-card]")) {
			const plays = best.includes(card.getAttribute("data-card") ?? "");
			card.classList.toggle("dim", best.length > 0 && !plays);
		}
		const invites = !view.started && seatIsFree(view);
		const over = view.finished && resultsState(view);
		byId("table").classList.toggle("over", view.finished);
		fill(byId("centre"), [game.id, invites, over, view.paused], () => {
			if (over) return results(view);
			return [invites && invitation(table), view.paused && h("h2", "Paused")];
		});
	}

	/** Shows where chips go, and what was said. @param {wire.TableEvent} event */
	animate(event) {
		const {view} = this.#session.game;
		if (event.type === "bets_collected") {
			for (const pile of byId("seats").querySelectorAll(".bet .pile")) {
				slide(pile.cloneNode(true), pile, byId("pot"));
			}
		} else if (event.type === "pot_awarded") {
			for (const {seat, amount} of event.shares) {
				slide(pileOf(amount), byId("pot"), this.#seats[seat]?.firstElementChild);
			}
		} else if (event.type === "said") {
			const seat = this.#seats[view.seatOf(event.player)?.number ?? -1];
			const words = h("span", event.text);
			seat?.querySelector(".bubble")?.replaceChildren(set(words, {"aria-hidden": true}));
			setTimeout(() => words.remove(), BUBBLE_MS);
		}
	}

	/** @param {TableView} view */
	#drawSeats(view) {
		const {game, tv} = this.#session;
		const numbers = seatsInUse(view);
		// Once play starts, the player's own seat is at the bottom.
		const first = view.started && view.me ? numbers.indexOf(view.me.number) : 0;
		numbers.push(...numbers.splice(0, first));
		const vacant = view.rules.entrants ? "Empty" : "Free seat";
		const elements = numbers.map((number, at) => {
			const element = this.#seats[number] ?? emptySeat();
			const seat = view.seats.get(number);
			set(element, {"data-place": PLACES[numbers.length]?.[at]});
			element.className = seat ? "" : "empty";
			const mayTake =
				!(tv || view.rules.entrants) && seatIsFree(view) && !(view.started && view.me);
			const take = () => this.#controls.takeSeat(number);
			const label = {"aria-label": `Sit here, seat ${number + 1}`};
			if (seat) drawSeat(element, seat, game, this.#animalOf(view, seat.name));
			else {
				fill(element.querySelector(".plate") ?? element, [mayTake, vacant], () => [
					mayTake ? set(button("Sit here", take), label) : h("span", vacant),
				]);
			}
			return element;
		});
		if (this.#order !== `${numbers}`) byId("seats").replaceChildren(...elements);
		this.#order = `${numbers}`;
	}

	/** @param {TableView} view @param {string} name */
	#animalOf(view, name) {
		const others = [...view.seats.values()].filter(seat => seat.name !== name);
		const taken = others.map(seat => this.#animals.get(seat.name) ?? -1);
		let animal = this.#animals.get(name);
		if (animal === undefined || taken.includes(animal)) animal = animalOf(name, taken);
		this.#animals.set(name, animal);
		return animal;
	}

	/** The table is laid out in em: 36 by 45 when it is tall, and 56 by 37 when it is wide. */
	#resize() {
		const {clientWidth: width, clientHeight: height} = byId("stage");
		const tall = Math.min(width / 36, height / 45);
		const wide = Math.min(width / 56, height / 37);
		byId("table").classList.toggle("wide", wide > tall);
		byId("table").style.fontSize = `${Math.max(tall, wide)}px`;
	}
}

/** @param {Node} chips @param {Element} from @param {Element | null | undefined} to */
function slide(chips, from, to) {
	if (!to || document.hidden || matchMedia("(prefers-reduced-motion)").matches) return;
	const table = byId("table").getBoundingClientRect();
	const frames = [from, to].map(end => {
		const {x, y, width, height} = end.getBoundingClientRect();
		return {left: `${x + width / 2 - table.x}px`, top: `${y + height / 2 - table.y}px`};
	});
	const moving = byId("table").appendChild(h(".moving", chips));
	moving.animate(frames, {duration: 420, easing: "ease-in-out"}).onfinish = () => moving.remove();
}
