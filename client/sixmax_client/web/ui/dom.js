// Text reaches the page only as text nodes, so no name or message can become markup.

/** @param {string} id */
export function byId(id) {
	return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function inputById(id) {
	return /** @type {HTMLInputElement} */ (byId(id));
}

/** An element, from such as "p.note". @param {string} selector @param {Child[]} children */
export function h(selector, ...children) {
	const [tag = "", ...classes] = selector.split(".");
	const element = document.createElement(tag || "div");
	element.className = classes.join(" ");
	element.append(...present(children));
	return element;
}

/** @template {Element} E @param {E} element @param {Record<string, unknown>} attributes */
export function set(element, attributes) {
	for (const [name, value] of Object.entries(attributes)) {
		if (value === undefined) element.removeAttribute(name);
		else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
	}
	return element;
}

/** @param {string} label @param {() => void} run */
export function button(label, run, classes = "") {
	const element = set(h(`button${classes}`, label), {type: "button"});
	element.onclick = run;
	return element;
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
	if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Builds the children anew only when `state` has changed, and keeps the focus among them.
 * @param {Element} element @param {unknown} state @param {() => Child[]} build */
export function fill(element, state, build) {
	const key = JSON.stringify(state);
	if (shown.get(element) === key) return false;
	shown.set(element, key);
	const focusable = () => [...element.querySelectorAll("button, input, summary")];
	const focused = focusable().indexOf(document.activeElement ?? element);
	element.replaceChildren(...present(build()));
	const again = focusable()[focused];
	// Focus on a text field would bring up a phone's keyboard.
	if (again instanceof HTMLElement && !again.matches("[inputmode]")) again.focus();
	return true;
}

/** @param {Child[]} children */
function present(children) {
	return /** @type {(Node | string)[]} */ (children.filter(Boolean));
}

/** Tells a screen reader. @param {string} text */
export function say(text) {
	const log = byId("spoken");
	log.append(h("p", text));
	if (log.children.length > 20) log.firstChild?.remove();
}
