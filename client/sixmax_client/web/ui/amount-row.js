import {amount} from "../model/words.js";
import {readAmount} from "../play/sizing.js";
import {button, fill, h, set} from "./dom.js";

/** Sets an amount by presets, a slider, steps or typing. */
export class AmountRow {
	/** @type {Sizing | null} */
	#sizing = null;
	#step = 1;
	#untouched = false;
	#presets = h(".row.presets");
	#slider = input({type: "range", max: 1, step: 0.005, "aria-label": "Amount slider"});
	field = input({inputmode: "numeric", "aria-label": "Amount", maxlength: 13});
	element = h(
		".amount",
		this.#presets,
		h(
			".row",
			set(
				button("−", () => this.step(-1)),
				{"aria-label": "Less"},
			),
			this.#slider,
			set(
				button("+", () => this.step(1)),
				{"aria-label": "More"},
			),
			this.field,
		),
	);

	/** @param {() => void} submit For Enter. */
	constructor(submit) {
		const [slider, field] = [this.#slider, this.field];
		slider.oninput = () => {
			if (this.#sizing) this.#sizing.slider = slider.valueAsNumber;
		};
		slider.onkeydown = event => {
			const by = {ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1}[event.key];
			if (by) this.step(by);
			return !by;
		};
		field.oninput = () => {
			this.#untouched = false;
			if (this.#sizing) this.#sizing.chosen = readAmount(field.value);
		};
		// Safari would undo a selection, so the field is emptied for typing.
		field.onfocus = () => {
			field.value = "";
			this.#untouched = true;
		};
		field.onkeydown = event => {
			if (event.key !== "Enter" || event.repeat) return;
			event.preventDefault();
			submit();
		};
	}

	/** @param {number} by */
	step(by) {
		this.#sizing?.add(by * this.#step);
	}

	/** @param {Sizing} sizing @param {number} step */
	draw(sizing, step) {
		const isNew = sizing !== this.#sizing;
		[this.#sizing, this.#step] = [sizing, step];
		if (isNew) this.field.blur();
		/** @param {number | null} to */
		const choose = to => () => {
			if (this.#sizing && to) this.#sizing.chosen = to;
			this.field.blur();
		};
		fill(this.#presets, [sizing.presets, sizing.chosen], () =>
			sizing.presets.map(([name, to]) =>
				set(button(name, choose(to)), {
					"aria-disabled": !to,
					"aria-description": to ? amount(to) : undefined,
					"aria-pressed": to === sizing.chosen,
				}),
			),
		);
		const text = Number.isNaN(sizing.chosen) ? "" : amount(sizing.chosen);
		set(this.#slider, {"aria-valuetext": text}).valueAsNumber = sizing.slider;
		set(this.field, {"aria-invalid": Boolean(sizing.problem), placeholder: text});
		const typed = readAmount(this.field.value);
		const typing = this.#untouched || Object.is(typed, sizing.chosen);
		if (document.activeElement !== this.field || !typing) this.field.value = text;
	}
}

/** @param {Record<string, unknown>} attributes */
function input(attributes) {
	return set(document.createElement("input"), attributes);
}
