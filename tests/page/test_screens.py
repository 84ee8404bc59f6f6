"""Every screen passes axe-core, and nothing on it covers or cuts off what must be read."""

import pytest

from tests.helpers.programs import skip_outside_ci
from tests.page.browser import AXE, PHONE
from tests.page.gallery import sizes_for
from tests.page.screens import SCREENS

pytestmark = pytest.mark.slow
LAYOUT_FAULTS = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility({ visibilityProperty: true }) && each.offsetWidth);
    const name = (each) => `${each.className || each.tagName} "${each.textContent}"`;
    const faults = [];
    const read = all(`.who, .bet b, #pot > *, #board .card, #made, #piles > *, #rack,
        .seat .cards:has([data-card]), #centre img, #controls :is(button, input), #bar button,
        #television :is(li, dd, h2, h3, img, .timer b)`);
    for (const [at, one] of read.entries()) {
        const a = one.getBoundingClientRect();
        if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || a.bottom > innerHeight + 1)
            faults.push(`${name(one)} is off the screen`);
        for (const other of read.slice(0, at)) {
            const b = other.getBoundingClientRect();
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 2 && down > 2 && !one.parentElement.contains(other))
                faults.push(`${name(one)} overlaps ${name(other)}`);
        }
    }
    for (const each of all(`#controls button, #tabs button, .message, #pot > *, #sheet, .results,
        #level > *, .amount input, #standing span, .timer b, #cover, #television,
        #television :is(li, dd)`))
        if (each.scrollWidth > each.clientWidth + 1) faults.push(`${name(each)} is too narrow`);
    for (const each of all("#controls button, .message, #television, .lists > *"))
        if (each.scrollHeight > each.clientHeight + 2) faults.push(`${name(each)} is too low`);
    for (const each of all("#television :is(li, dd)"))
        if (parseFloat(getComputedStyle(each).fontSize) < innerHeight / 45)
            faults.push(`${name(each)} is too small to read across a room`);
    return faults;
}"""


@pytest.mark.parametrize("screens", SCREENS)
async def test_every_screen_is_accessible_and_fits(phones, screens):
    if not AXE:
        skip_outside_ci("needs `npm install`")
    faults = []
    async for name, phone in screens(phones):
        for size in (sizes := sizes_for(name))[::-1]:
            await phone.resize(*size)
            faults += [f"{name} {size}: {f}" for f in await phone.page.evaluate(LAYOUT_FAULTS)]
            if size == sizes[0] or (name, size) == ("turn", sizes[-1]):
                faults += [f"{name} {size}: {fault}" for fault in await phone.axe_faults()]
        await phone.resize(*PHONE)
    assert not faults, "\n".join(faults)
