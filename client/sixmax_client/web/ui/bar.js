import {blindsText, clockFace, gameName} from "../model/words.js";
import {byId, fill, h} from "./dom.js";

/** The hand's number, the blinds and the next level. @param {Game} game */
export function drawBar({view, now, alarm}) {
	const {hand, rules} = view;

	const blinds = hand?.blinds ?? rules.blinds[0];
	let next = rules.format === "cash" ? "Cash game" : gameName(rules.game);
	if (view.lastHandCalled) next = "Last hand";
	else if (hand?.level.ends_at && !view.finished) {
		const left = hand.level.ends_at - now;
		const {small, big} = hand.level.next_blinds;
		next = `${blindsText({small, big, ante: 0})} ${left > 0 ? `in ${clockFace(left)}` : "next hand"}`;
	}
	if (hand) next = `Hand ${hand.hand} · ${next}`;
	fill(byId("level"), [blinds, next, alarm], () => [
		h("b", blinds && `${blinds.ante ? "" : "Blinds "}${blindsText(blinds)}`),
		alarm ? h("span.alarm", "Seal broken") : h("span", next),
	]);
}
