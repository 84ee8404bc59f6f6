const PING_MS = 3000;
const ANSWER_MS = 6000;
const ANSWER_ON_WAKING_MS = 1500;
const GOING_AWAY = 1001;

/** A socket to the server that is opened again whenever it closes or falls silent. */
export class Connection {
	/** @type {WebSocket | null} */
	#socket = null;
	#wanted = false;
	#wait = 250;
	#retry = 0;
	#deadline = 0;
	#listener;

	/** @param {{opened(): void, received(m: wire.ServerMessage): void, lost(byHost: boolean): void}} to */
	constructor(to) {
		this.#listener = to;
		setInterval(() => this.#deadline || this.#ping(ANSWER_MS), PING_MS);
		// A phone that wakes may hold a dead socket without having been told.
		const wake = () => {
			if (document.hidden || !this.#wanted) return;
			if (this.isOpen) this.#ping(ANSWER_ON_WAKING_MS);
			else this.open();
		};
		document.addEventListener("visibilitychange", wake);
		addEventListener("online", wake);
		addEventListener("offline", wake);
	}

	get isOpen() {
		return this.#socket?.readyState === WebSocket.OPEN;
	}

	open() {
		this.close();
		this.#wanted = true;
		const socket = new WebSocket(location.origin.replace("http", "ws"), "sixmax.json");
		this.#socket = socket;
		this.#expect(ANSWER_MS);
		socket.onopen = () => this.#listener.opened();
		socket.onclose = event => this.retry(event.code === GOING_AWAY);
		socket.onmessage = event => {
			this.#expect(0);
			const message = JSON.parse(event.data);
			if (message.type !== "refusal") this.#wait = 250;
			this.#listener.received(message);
		};
	}

	close() {
		const socket = this.#socket;
		if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
		socket?.close();
		this.#socket = null;
		this.#wanted = false;
		this.#expect(0);
		clearTimeout(this.#retry);
	}

	retry(byHost = false) {
		this.close();
		this.#wanted = true;
		this.#retry = setTimeout(() => this.open(), this.#wait);
		this.#wait = Math.min(2 * this.#wait, 2000);
		this.#listener.lost(byHost);
	}

	/** @param {wire.ClientMessage} message */
	send(message) {
		if (this.isOpen) this.#socket?.send(JSON.stringify(message));
	}

	/** @param {number} ms */
	#ping(ms) {
		if (!this.isOpen) return;
		this.send({type: "ping"});
		this.#expect(ms);
	}

	/** @param {number} ms The time for the server to say something, or 0 for no limit. */
	#expect(ms) {
		clearTimeout(this.#deadline);
		this.#deadline = ms && setTimeout(() => this.retry(), ms);
	}
}
