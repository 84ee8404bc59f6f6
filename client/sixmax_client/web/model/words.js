export const RANKS = "23456789TJQKA";
const RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");
export const SUITS = "cdhs";
const SUIT_SYMBOLS = "♣♦♥♠";
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
const LIST = new Intl.ListFormat("en-GB");

/** @param {number} n */
export const amount = n => String(n).replace(/\B(?=(\d{3})+$)/g, ",");

/** @param {number} n */
export const signed = n => (n > 0 ? "+" : n < 0 ? "−" : "") + amount(Math.abs(n));

/** @param {number} n */
export const ordinal = n => n + (["th", "st", "nd", "rd"][n % (n % 100 > 20 ? 10 : 100)] ?? "th");

/** @param {string[]} items */
export const listed = items => LIST.format(items);

/** @param {number} n @param {string} noun */
export const counted = (n, noun) => `${amount(n)} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = text => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {wire.Blinds} blinds */
export const blindsText = ({small, big, ante}) =>
	`${amount(small)}/${amount(big)}${ante ? `, ante ${amount(ante)}` : ""}`;

/** @param {number} number @param {number} pots */
export function potName(number, pots) {
	if (pots === 1) return "pot";
	return number === 0 ? "main pot" : pots === 2 ? "side pot" : `side pot ${number}`;
}

/** @param {wire.Card} card */
export const rankName = card => RANK_NAMES[RANKS.indexOf(card.charAt(0))] ?? "";

/** @param {wire.Card} card */
export const cardName = card => `${rankName(card)} of ${SUIT_NAMES[SUITS.indexOf(card.charAt(1))]}`;

/** @param {wire.Card} card */
export const cardSymbol = card =>
	card.charAt(0).replace("T", "10") + SUIT_SYMBOLS[SUITS.indexOf(card.charAt(1))];

/** @param {string} symbol */
const symbolName = symbol =>
	cardName(symbol.charAt(0).replace("1", "T") + SUITS[SUIT_SYMBOLS.indexOf(symbol.slice(-1))]);

/** With each run of card symbols as a list of names. @param {string} text */
export const spoken = text =>
	text.replace(/\b(10|[2-9JQKA])[♣♦♥♠]( (10|[2-9JQKA])[♣♦♥♠])*/g, run =>
		listed(run.split(" ").map(symbolName)),
	);

/** @param {string} game */
export function gameName(game) {
	return game === "draw" ? "Five-card draw" : "Hold’em";
}

/** @param {number} ms */
export function clockFace(ms) {
	const seconds = Math.max(0, Math.ceil(ms / 1000));
	return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
