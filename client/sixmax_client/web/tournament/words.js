// A tournament of many tables in words. A test holds it to sixmax_client.wording.field.
import {amount, blindsText, clockFace, counted, ordinal} from "../model/words.js";

/** @type {Record<string, string>} */
export const WAITS = {
	"the break": "The tournament is on a break",
	players: "Waiting for players from another table",
	"other tables": "Hand for hand: waiting for the other tables",
	"re-entry": "One player is left, and wins unless someone re-enters now",
	"this hand": "You are dealt in from the next hand",
	"the button": "You are dealt in once the button has passed you",
};

/** @param {number} percent */
export const share = percent => `${+percent.toPrecision(4)}%`;

/** Such as "1 minute 30 seconds". @param {number} ms */
export function duration(ms) {
	const whole = Math.ceil(ms / 1000);
	const [minutes, seconds] = [Math.floor(whole / 60), whole % 60];
	const parts = [
		minutes && counted(minutes, "minute"),
		(seconds || !minutes) && counted(seconds, "second"),
	];
	return parts.filter(Boolean).join(" ");
}

/** It counts those who went out together even before each has been given the place.
 * @param {TournamentView} view @param {Seat} seat */
function tied({entrants}, seat) {
	const own = seat.place ?? 1;
	return entrants.filter(other => (other.place ?? 0) <= own).length - own + 1;
}

/** Such as "3rd", or once it is final, "joint 3rd". @param {TournamentView} view @param {Seat} seat */
export function place(view, seat) {
	const joint = !view.field.registrationOpen && tied(view, seat) > 1;
	return (joint ? "joint " : "") + ordinal(seat.place ?? 1);
}

/** Empty for one who has won nothing, or whose place is not final.
 * @param {TournamentView} view @param {Seat} seat */
export function prize(view, seat) {
	if (!seat.place || view.field.registrationOpen) return "";
	const sharing = tied(view, seat);
	const prizes = view.rules.prizes.slice(seat.place - 1).slice(0, sharing);
	const won = prizes.reduce((a, b) => a + b, 0) / sharing;
	return won ? share(won) : "";
}

/** Among those who are left, or for one who is out, among all.
 * @param {TournamentView} view @param {Seat} seat */
export const rank = ({field}, seat) =>
	`${ordinal(field.rankOf(seat))} of ${seat.place ? field.players.size : field.left.length}`;

/** @param {TournamentView} view */
export const playersLeft = ({field}) => `${field.left.length} of ${field.players.size} left`;

/** Whole ones, but under ten to a tenth. @param {TournamentView} view @param {number} chips */
export function bigBlinds({field, rules}, chips) {
	const blinds = chips / ((field.blinds ?? rules.blinds[0])?.big ?? 1);
	if (blinds > 0 && blinds < 0.1) return "<0.1";
	return blinds < 10 ? `${Math.floor(10 * blinds) / 10}` : amount(Math.floor(blinds));
}

/** @param {TournamentView} view */
export function breakIsNext({field, rules}) {
	const due = rules.break_levels && field.level && field.level.number % rules.break_levels === 0;
	return Boolean(due && field.peopleIn.length && !field.breakUntil);
}

/** Such as "25/50", or "Break, then 25/50". @param {TournamentView} view */
export function nextLevel(view) {
	const blinds = view.field.level?.next_blinds ?? view.rules.blinds[0];
	return (breakIsNext(view) ? "Break, then " : "") + (blinds ? blindsText(blinds) : "");
}

/** How far the prizes are. @param {TournamentView} view */
export function money(view) {
	const {field, paidPlaces: paid} = view;
	if (paid === 1) return "Winner takes all";
	if (!field.started) return `${paid} places paid`;
	const toGo = field.left.length - paid;
	if (toGo > 0) return toGo > 1 ? `${toGo} from the money` : "On the bubble";
	return view.entrant(view.player)?.out ? "Past the bubble" : "In the money";
}

/** @param {TournamentView} view @param {number} chips */
export const withBigBlinds = (view, chips) => `${amount(chips)} (${bigBlinds(view, chips)} BB)`;

/** @param {TournamentView} view */
export const entered = ({field, rules}) => `${field.players.size} of ${rules.entrants} entered`;

/** The stage that the tournament has reached. @param {TournamentView} view */
export function stage(view) {
	return view.field.finalTable && view.field.bubble !== "on" ? "Final table" : money(view);
}

/** Empty if none is planned. @param {TournamentGame} game */
export function nextBreak({view, now}) {
	const {level, breakUntil, peopleIn} = view.field;
	const {break_levels: every, level_ms} = view.rules;
	if (!(every && level?.ends_at && peopleIn.length) || breakUntil) return "";
	const levels = (every - (level.number % every)) % every;
	return `In ${clockFace(level.ends_at + levels * level_ms - now)}`;
}

/** Until when one can still enter or re-enter. @param {TournamentView} view */
export const lateUntil = ({rules}) => `until level ${rules.late_levels} ends`;

/** Such as "50/100 + 10", with the ante. @param {wire.Blinds} blinds */
export const shortBlinds = blinds => blindsText(blinds).replace(", ante ", " + ");
