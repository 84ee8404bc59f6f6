import {amount} from "../model/words.js";

const SLIDER_CURVE = 2.5; // Most of the slider's length goes to the smaller sizes.

/** An amount that is being chosen. One that was typed may be out of range, or NaN. */
export class Sizing {
	/** @type {[string, number | null][]} */
	presets = [];

	/** @param {[number, number]} range @param {number} unit What the slider moves by. */
	constructor([least, most], unit, chosen = least) {
		this.least = least;
		this.most = most;
		this.unit = unit || 1;
		this.chosen = chosen;
	}

	/** @param {[number, number]} range @param {wire.Legal} legal @param {TableView} view */
	static ofRaise(range, {high_bet: high, to_call: owed}, view) {
		const pot = view.totalPot + owed;
		const sizing = new Sizing(
			range,
			view.hand?.blinds.small ?? 1,
			usualSize(range, high, pot, view),
		);
		const shares = Object.entries({"⅓": 1 / 3, "½": 1 / 2, "¾": 3 / 4, Pot: 1});
		/** @type {[string, number][]} */
		const sizes = [["Min", sizing.least]];
		if (high) sizes.push(["2.5×", high * 2.5], ["3×", high * 3]);
		for (const [name, share] of shares.slice(high ? 1 : 0)) sizes.push([name, high + pot * share]);
		for (const [name, size] of sizes) {
			const to = Math.round(size);
			sizing.presets.push([name, sizing.least <= to && to < sizing.most ? to : null]);
		}
		sizing.presets.push(["All in", sizing.most]);
		return sizing;
	}

	get problem() {
		if (this.chosen >= this.least && this.chosen <= this.most) return "";
		return `Choose a whole number from ${amount(this.least)} to ${amount(this.most)}.`;
	}

	/** From 0 to 1. */
	get slider() {
		const share = (this.#clamped(this.chosen) - this.least) / (this.most - this.least || 1);
		return share ** (1 / SLIDER_CURVE);
	}

	set slider(share) {
		const to = this.least + (this.most - this.least) * share ** SLIDER_CURVE;
		this.chosen = this.#clamped(share % 1 ? Math.round(to / this.unit) * this.unit : to);
	}

	/** @param {number} chips */
	add(chips) {
		this.chosen = this.#clamped((this.chosen || this.least) + chips);
	}

	/** @param {number} to */
	#clamped(to) {
		return Math.max(this.least, Math.min(this.most, to || 0));
	}
}

/**
 * The window's rule for the size that a raise starts at. The pot includes the call.
 * @param {[number, number]} range @param {number} high @param {number} pot @param {TableView} view
 */
function usualSize([least, most], high, pot, {hand, live, street}) {
	const big = hand?.blinds.big ?? 0;
	const callers = live.filter(seat => seat.lastMove === "call" && seat.bet === high).length;
	let to = pot * (street === "flop" ? 1 / 2 : 3 / 4);
	if (street.startsWith("pre") && high <= big) to = big * (callers ? 3 + callers : 2.5);
	else if (high) to = Math.max(high * (3 + callers), high + pot / 2);
	return to >= (2 / 3) * most ? most : Math.max(least, Math.round(to));
}

/** Thousands may be grouped in any country's way. @param {string} text */
export function readAmount(text) {
	const whole = /^(\d+|\d{1,3}([\s,.']\d{3})+)$/.test(text.trim());
	return whole ? Number(text.replace(/\D/g, "")) : Number.NaN;
}
