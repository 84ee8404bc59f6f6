// Starts the page, and draws it whenever something has changed.

import {Choices} from "./play/choices.js";
import {Session} from "./play/session.js";
import {options} from "./play/storage.js";
import {Alerts} from "./ui/alerts.js";
import {drawBar} from "./ui/bar.js";
import {Controls} from "./ui/controls.js";
import {byId, setText} from "./ui/dom.js";
import {Felt} from "./ui/felt.js";
import {Gestures} from "./ui/gestures.js";
import {JoinForm} from "./ui/join.js";
import {listenToKeys} from "./ui/keys.js";
import {drawOwnHand} from "./ui/own-hand.js";
import {Panel} from "./ui/panel.js";

const link = new URLSearchParams(location.hash.slice(1));
const session = new Session(link.has("tv"), redraw);
const choices = new Choices(session, redraw);
const joinForm = new JoinForm(session, Number(link.get("table")));
const controls = new Controls(session, choices);
const felt = new Felt(session, controls);
const gestures = new Gestures(session, choices);
const panel = new Panel(session, choices);
const alerts = new Alerts(session, choices);
let due = false;

function redraw() {
	if (!due) queueMicrotask(draw);
	due = true;
}

function draw() {
	const {game, screen, tournament} = session;
	choices.update();
	due = false;
	for (const id of ["join", "replaced", "game"]) byId(id).hidden = id !== screen;
	document.body.classList.toggle("four-colour", options.fourColour);
	document.body.classList.toggle("many", Boolean(tournament));
	if (screen === "join") joinForm.draw();
	if (screen !== "game") return;
	setText(byId("notice"), session.problem || choices.notice || game.alarm);
	if (game.catchingUp) return;
	if (tournament) tournament.draw();
	else drawBar(game);
	felt.draw();
	drawOwnHand(game.view, choices);
	gestures.update();
	controls.draw();
	panel.draw();
	alerts.update();
}

document.body.classList.toggle("tv", session.tv);
session.onLive = (event, lines) => {
	felt.animate(event);
	alerts.tell(event, lines);
};
session.onRefusal = reason => choices.notify(reason);
session.openTournament = async () =>
	(await import("./tournament/tournament.js")).open(session, choices, panel);
listenToKeys(session, choices, controls, panel);
byId("take-over").onclick = () => session.takeOver();
addEventListener("hashchange", () => location.reload());
addEventListener("resize", redraw);
setInterval(redraw, 250);
