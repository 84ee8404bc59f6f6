import {fill, h, set} from "../ui/dom.js";
import {extra} from "./parts.js";

const SHOWN_MS = 8000;

/** Announces a move, the bubble and the final table. The log tells a screen reader.
 * @param {TournamentGame} game @param {boolean} brief During a turn it must cover no seat. */
export function drawBanner({headlines, view}, brief) {
	const now = performance.now();
	for (const [type, headline] of headlines) {
		// Its time runs from when someone can see it.
		if (!document.hidden) headline.until ??= now + SHOWN_MS;
		const past = type === "moved" && !view.me;
		if (past || view.finished || now > (headline.until ?? now)) headlines.delete(type);
	}
	const element = set(extra("banner", "game"), {"aria-hidden": true});
	element.classList.toggle("brief", brief);
	element.onclick = () => headlines.clear();
	fill(element, [...headlines], () =>
		[...headlines].map(([type, {title, text}]) => h(`p.${type}`, h("b", title), h("span", text))),
	);
}
