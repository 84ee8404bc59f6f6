// Cards, chips, avatars and lines of the log.

import {sha256} from "../model/sha256.js";
import {amount, cardName} from "../model/words.js";
import {h, set} from "./dom.js";

export const DENOMINATIONS = [1, 5, 25, 100, 500, 1e3, 5e3, 25e3, 1e5, 5e5, 1e6];
const ANIMALS = 14;
const SVG = "http://www.w3.org/2000/svg";

/** @param {string | null} card Null is face down. */
export function cardOf(card) {
	if (!card) return set(h(".card.back"), {role: "img", "aria-label": "Face-down card"});
	const [rank = "", suit = ""] = card;
	const court = "JQK".indexOf(rank);
	const figure = court < 0 ? pip(suit) : cell(".court", court);
	const index = set(h(rank === "T" ? ".rank.ten" : ".rank"), {
		"data-rank": rank.replace("T", "10"),
	});
	const face = h(`.card.${suit}`, index, pip(suit), figure);
	return set(face, {role: "img", "aria-label": cardName(card), "data-card": card});
}

/** @param {string} suit */
function pip(suit) {
	const svg = set(document.createElementNS(SVG, "svg"), {viewBox: "-52 -52 104 104"});
	svg.append(set(document.createElementNS(SVG, "use"), {href: `#${suit}`}));
	return svg;
}

/** One picture of a sheet. @param {string} selector @param {number} number */
function cell(selector, number) {
	const element = h(selector);
	element.style.setProperty("--cell", `${number}`);
	return element;
}

/** @param {number} value */
export function chipOf(value) {
	return cell(".chip", DENOMINATIONS.indexOf(value));
}

/** The fewest chips that make the amount, as far as one short pile can show. @param {number} left */
export function pileOf(left) {
	const pile = h(".pile");
	for (const value of [...DENOMINATIONS].reverse()) {
		for (; left >= value && pile.children.length < 4; left -= value) pile.append(chipOf(value));
	}
	return pile;
}

/** As in the window, a name decides the animal unless someone has it.
 * @param {string} name @param {number[]} taken */
export function animalOf(name, taken) {
	let kind = new DataView(sha256(new TextEncoder().encode(name)).buffer).getUint32(0) % ANIMALS;
	while (taken.includes(kind)) kind = (kind + 1) % ANIMALS;
	return kind;
}

/** @param {number} animal */
export function avatarOf(animal) {
	return cell(".avatar", animal);
}

/** A name for use in a sentence, whose order a right-to-left script must not change.
 * @param {string} name */
export function isolated(name) {
	const letters = [...name];
	return `\u2068${letters.length > 12 ? `${letters.slice(0, 11).join("")}…` : name}\u2069`;
}

/** Highest first. @param {(string | null)[]} cards */
export function sorted(cards) {
	/** @param {string | null} card */
	const rank = card => "23456789TJQKA".indexOf(card?.[0] ?? "");
	return [...cards].sort((a, b) => rank(b) - rank(a));
}

/** Short enough for a name plate. @param {number} chips */
export function shortAmount(chips) {
	return chips < 1e7 ? amount(chips) : `${Math.floor(chips / 1e5) / 10}M`;
}

/** @param {Line} line @param {boolean} hidden Whether the player's own cards are. */
export function lineOf({text, tone, secret}, hidden) {
	if (secret && hidden) return h(`p.${tone}`, text.replace(/:? (10|\w)[♣♦♥♠].*/, " face down."));
	const parts = tone === "chat" ? [text] : text.split(/((?:10|\w)[♣♦♥♠])/);
	/** @param {string} card */
	const suit = card => "cdhs"["♣♦♥♠".indexOf(card.slice(-1))];
	return h(`p.${tone}`, ...parts.map((part, at) => (at % 2 ? h(`b.${suit(part)}`, part) : part)));
}
