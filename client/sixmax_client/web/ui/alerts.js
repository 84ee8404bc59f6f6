import {amount, cardName, listed, spoken} from "../model/words.js";
import {options} from "../play/storage.js";
import {say} from "./dom.js";
import {ownCards} from "./own-hand.js";

const WARNING_SECONDS = 5;

/** Tells a player who is not looking: by sound, vibration, the title and the screen reader. */
export class Alerts {
	/** @type {AudioContext | null} */
	#audio = null;
	#turnSince = 0;
	#second = 0;
	#session;
	#choices;

	/** @param {Session} session @param {Choices} choices */
	constructor(session, choices) {
		this.#session = session;
		this.#choices = choices;
		// A browser plays sound only after a tap, and a phone suspends it again when it locks.
		const unlock = () => {
			if (!options.sound) return;
			this.#audio ??= new AudioContext();
			this.#audio.resume();
		};
		for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, true);
	}

	/** @param {wire.TableEvent} event @param {Line[]} lines */
	tell(event, lines) {
		for (const {text, secret} of lines) if (!(secret && options.faceDown)) say(spoken(text));
		const seat = this.#choices.view.me?.number;
		if (event.type === "pot_awarded" && event.shares.some(share => share.seat === seat)) {
			this.#chime(523, 659, 784, 1047);
		}
		if (event.type === "moved" && event.player === this.#choices.view.player) this.#call();
		if (event.type === "rebuy_offered" && event.seat === seat) this.#call();
	}

	update() {
		const {turn, turnSince, view} = this.#choices;
		const title = turn ? "Your turn · Sixmax" : "Sixmax";
		if (document.title !== title) document.title = title;
		if (!turn) return;
		if (turnSince !== this.#turnSince) {
			this.#turnSince = turnSince;
			this.#call();
			const owed = turn.legal.to_call ? `${amount(turn.legal.to_call)} to call` : "You can check";
			const cards = options.faceDown ? "" : ` You hold ${listed(ownCards(view).map(cardName))}.`;
			say(
				`Your turn${turn.draw ? " to draw" : `. ${owed}`}. Pot ${amount(view.totalPot)}.${cards}`,
			);
		}
		const left = this.#session.game.timeLeft;
		const second = left ? Math.ceil(left.clock + left.bank) : 0;
		if (second && second !== this.#second && second <= WARNING_SECONDS) {
			this.#chime(1150);
			if (second === WARNING_SECONDS) say(`${second} seconds left.`);
		}
		this.#second = second;
	}

	#call() {
		this.#chime(659, 880);
		if (options.vibrate) navigator.vibrate?.([90, 60, 90]);
	}

	/** @param {number[]} pitches */
	#chime(...pitches) {
		const audio = this.#audio;
		if (!options.sound || audio?.state !== "running") return;
		pitches.forEach((frequency, at) => {
			const start = audio.currentTime + 0.11 * at;
			const tone = new OscillatorNode(audio, {frequency});
			const volume = new GainNode(audio, {gain: 0});
			volume.gain.setTargetAtTime(0.25, start, 0.003).setTargetAtTime(0, start + 0.02, 0.1);
			tone.connect(volume).connect(audio.destination);
			tone.start(start);
			tone.stop(start + 0.8);
		});
	}
}
