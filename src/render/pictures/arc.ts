import type { Language } from '../../languages/language.ts';
import { cacheOf } from '../../runtime/cache.ts';
import { type Brush, disc, write } from './paint.ts';
import { COLOURS, DIMMED, SHADED } from './palette.ts';
import { type Band, paintBand, WIDTH } from './png.ts';
import { fillSlice, nameOf, pointer, type Slice, slicesOf, type WheelScene } from './wheel.ts';

const { night, dusk, haze, gold, aqua } = COLOURS;

const HEIGHT = 156;
const RADIUS = 720;
const RIM = 16;
const TOP = 32;
const LABEL_ROOM = 150;

const arcs = cacheOf<Band>(400);

/** The top of a round's wheel, stopped on a wedge or at rest. */
export function arcOf(language: Language, wheel: WheelScene): Band {
  return arcs(nameOf(language, wheel), () =>
    paintBand(HEIGHT, (brush) => drawArc(brush, slicesOf(language, wheel), wheel.hit)),
  );
}

function drawArc(brush: Brush, slices: readonly Slice[], hit: number | null): void {
  const width = (2 * Math.PI) / slices.length;
  brush.translate(WIDTH / 2, TOP + RADIUS);
  disc(brush, 0, 0, RADIUS + RIM, dusk);
  for (const turn of [-2, -1, 0, 1, 2]) {
    const slice = slices.at(((hit ?? 0) + turn) % slices.length);
    if (slice) drawSlice(brush, slice, turn, width);
  }
  brush.globalAlpha = hit === null ? DIMMED : SHADED;
  disc(brush, 0, 0, RADIUS, night);
  brush.globalAlpha = 1;

  for (let bulb = -9; bulb <= 9; bulb++) {
    const angle = (bulb * width) / 4;
    const reach = RADIUS + RIM / 2 + 1;
    disc(brush, reach * Math.sin(angle), -reach * Math.cos(angle), 3.5, hit === null ? haze : gold);
  }
  // At rest there is no pointer, so that the wedge at the top cannot be taken for a spin.
  const top = hit !== null && slices[hit];
  if (!top) return;
  drawSlice(brush, top, 0, width);
  // The wedge's outline is still the brush's path.
  brush.strokeStyle = aqua;
  brush.lineWidth = 6;
  brush.stroke();
  pointer(brush, 0, -RADIUS - TOP + 6, 48, aqua);
}

function drawSlice(brush: Brush, { colour, ink, label, note }: Slice, turn: number, width: number): void {
  brush.save();
  brush.rotate(turn * width);
  fillSlice(brush, 0, width, RADIUS, colour);
  brush.strokeStyle = night;
  brush.lineWidth = 4;
  brush.stroke();
  const lettering = { x: 0, colour: ink, room: LABEL_ROOM };
  write(brush, label, { ...lettering, y: (note ? 52 : 64) - RADIUS, size: label.length > 6 ? 38 : 50 });
  if (note) write(brush, note, { ...lettering, y: 96 - RADIUS, size: 28, room: LABEL_ROOM - 10 });
  brush.restore();
}
