import {blindsText, gameName} from "../model/words.js";
import {byId, fill, h, set} from "../ui/dom.js";
import {extra} from "./parts.js";
import {breakIsNext, entered, rank, stage} from "./words.js";

/** The blinds and the clock, and under them where the player stands.
 * @param {TournamentGame} game @param {() => void} openLobby */
export function drawBar(game, openLobby) {
	const {view, alarm} = game;
	const {field, rules} = view;
	const blinds = (view.inHand && view.hand?.blinds) || field.blinds || rules.blinds[0];
	const next = whatIsNext(game);
	fill(byId("level"), [blinds, next, alarm], () => [
		h("b", blinds && `${blinds.ante ? "" : "Blinds "}${blindsText(blinds)}`),
		alarm ? h("span.alarm", "Seal broken") : h("span", next),
	]);
	const me = view.entrant(view.player);
	const standing = me && !me.out ? rank(view, me) : `${field.left.length} left`;
	let facts = [!field.finalTable && view.table && `Table ${view.table}`, standing, stage(view)];
	if (!view.started) facts = [entered(view)];
	if (view.finished) facts = [`${field.players.size} played`];
	const text = facts.filter(Boolean).join(" · ");
	const mood = field.bubble === "on" ? "bubble" : field.finalTable ? "final" : undefined;
	const strip = set(extra("standing", "bar", "button"), {type: "button", "data-stage": mood});
	strip.onclick = openLobby;
	fill(strip, text, () => [h("span", text), h("b", "Lobby")]);
}

/** @param {TournamentGame} game */
function whatIsNext({view, countdown}) {
	const {level, breakUntil, blinds} = view.field;
	if (!level || view.finished) return gameName(view.rules.game);
	if (breakUntil) return `Break ends in ${countdown}`;
	const waits = view.inHand && view.hand && view.hand.level.number < level.number && blinds;
	const next = blindsText({...(waits || level.next_blinds), ante: 0});
	if (waits) return `${next} next hand`;
	const when = countdown ? `${breakIsNext(view) ? "break" : next} in ${countdown}` : `then ${next}`;
	return `Level ${level.number} · ${when}`;
}
