"""The report's look. Nothing in it is told by hue alone."""

from sixmax.arena.page_markup import Markup

STYLE = Markup("""
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --ink: #1b2220; --soft: #59635f; --rule: #dcdfda;
  --line: #0b6b4f; --band: #0b6b4f26; --loss: #b4482a;
  --tile: #eef0ec; --raise: #58bb98; --call: #f8e3b0; --hatch: #dcb24f;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111614; --card: #1a211e; --ink: #edf1ee; --soft: #a2aea8; --rule: #333d39;
    --line: #5fd3a8; --band: #5fd3a82e; --loss: #f09a7c;
    --tile: #252e2a; --raise: #17785a; --call: #453a1c; --hatch: #7d6624;
  }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body {
  max-width: 1040px; margin: 0 auto; padding: 40px 20px 56px;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 16px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif;
  font-variant-numeric: tabular-nums;
}
h1 { margin: 4px 0; font-size: clamp(22px, 4vw, 32px); line-height: 1.25; }
h1 span { color: var(--soft); font-weight: 400; }
h2 { margin: 40px 0 12px; font-size: 20px; break-after: avoid; }
header p { margin: 0; color: var(--soft); }
.brand { color: var(--line); font-size: 13px; font-weight: 700; letter-spacing: .1em;
  text-transform: uppercase; }
.note { max-width: 96ch; margin: 10px 0 0; color: var(--soft); font-size: 14px; }
figure, pre, .scroll, .verdicts {
  margin: 0; border: 1px solid var(--rule); border-radius: 10px; background: var(--card);
  break-inside: avoid;
}
.verdicts { margin-top: 24px; padding: 6px 18px; list-style: none; font-size: 18px; }
.verdicts li { display: flex; gap: 14px; align-items: baseline; padding: 10px 0; }
.verdicts li + li { border-top: 1px solid var(--rule); }
.verdicts b {
  flex: 0 0 104px; border: 1px dashed var(--soft); border-radius: 20px; color: var(--soft);
  font-size: 13px; line-height: 24px; text-align: center;
}
.verdicts .clear { border: 1px solid var(--line); background: var(--line); color: var(--card); }
.scroll { overflow-x: auto; }
.scroll + .scroll, .note + .scroll { margin-top: 14px; }
table { width: 100%; border-collapse: collapse; font-size: 15px; }
th, td { padding: 8px 16px; text-align: right; white-space: nowrap; }
thead th { color: var(--soft); font-size: 13px; }
tbody tr { border-top: 1px solid var(--rule); }
th:first-child { width: 26%; min-width: 130px; text-align: left; white-space: normal; }
td small { display: block; color: var(--soft); font-size: 12px; }
td svg { display: block; width: min(260px, 26vw); margin-left: auto; }
#positions td, #positions th + th { text-align: center; }
#positions svg { width: 84px; margin: 2px auto; }
.panels { display: grid; gap: 14px; grid-template-columns: repeat(var(--across), 1fr); }
@media (max-width: 900px) { .panels { grid-template-columns: 1fr 1fr; } }
@media (max-width: 620px) {
  .panels { grid-template-columns: 1fr; }
  .verdicts { font-size: 16px; }
  .verdicts li { display: block; }
  .verdicts b { display: block; width: 104px; margin-bottom: 4px; }
  th, td { padding: 8px; }
  th:first-child { min-width: 96px; }
  th:last-child { white-space: normal; }
}
figure { display: flex; flex-direction: column; justify-content: space-between; padding: 12px; }
figcaption { display: flex; flex-wrap: wrap; gap: 0 12px; justify-content: space-between;
  align-items: baseline; margin: 0 2px 8px; }
figcaption span { color: var(--soft); font-size: 13px; }
pre { padding: 14px 16px; font-size: 14px; white-space: pre-wrap; }
.note + pre { margin-top: 10px; }
svg text { fill: var(--soft); font-size: 11px; text-anchor: middle; }
svg .end { text-anchor: end; }
.rule { stroke: var(--rule); }
.zero { stroke: var(--soft); }
.curve { fill: none; stroke: var(--line); stroke-width: 1.6; stroke-linejoin: round; }
.band { fill: var(--band); }
.gain { fill: var(--line); stroke: var(--line); }
.loss { fill: var(--loss); stroke: var(--loss); }
.open { fill: var(--soft); stroke: var(--soft); }
line.gain, line.loss, line.open { stroke-width: 2; }
.tile { fill: var(--tile); }
.raise { fill: var(--raise); }
.call { fill: url(#hatch); }
#hatch rect { fill: var(--call); }
#hatch line { stroke: var(--hatch); stroke-width: 2; }
.few { fill: none; stroke: var(--soft); stroke-width: .6; stroke-dasharray: 1.5 2; }
svg .hand { fill: var(--ink); font-size: 9px; }
svg .unsure { font-size: 9px; font-style: italic; }
.key { display: flex; flex-wrap: wrap; gap: 6px 20px; margin: 0 0 12px; padding: 0;
  font-size: 14px; }
.key li { display: flex; gap: 7px; align-items: center; }
.key svg { width: 22px; border-radius: 2px; background: var(--card); }
.defs { position: absolute; }
""")
