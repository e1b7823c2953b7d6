import type Phaser from 'phaser';
import type { Path, Shape, ShapeKind } from './generated/api.js';

const COLOURS: Partial<Record<ShapeKind, number>> = {
    deadZone: 0xffd23f,
    keepInView: 0xff6b6b,
    target: 0xffffff,
    point: 0x5dff8f,
    lead: 0x5dff8f,
};
const LEVEL_COLOUR = 0x7fd1ff;

function drawPath(graphics: Phaser.GameObjects.Graphics, path: Path, closed: boolean): void {
    graphics.beginPath().moveTo(path[0].x, path[0].y);
    for (const { x, y } of path) graphics.lineTo(x, y);
    if (closed) graphics.closePath();
    graphics.strokePath();
}

/** `pixel` is the length in the world of one pixel on screen. */
export function drawShapes(
    graphics: Phaser.GameObjects.Graphics,
    shapes: readonly Shape[],
    pixel: number,
): void {
    for (const { kind, active, box, path } of shapes) {
        const { min, max } = box;
        graphics.lineStyle(2 * pixel, COLOURS[kind] ?? LEVEL_COLOUR, active ? 1 : 0.45);
        if (path.length > 0) drawPath(graphics, path, kind === 'outline');
        else if (kind === 'point') graphics.strokeCircle(min.x, min.y, 3 * pixel);
        else if (kind === 'lead') graphics.lineBetween(min.x, min.y, max.x, max.y);
        else if (kind === 'cue')
            graphics.strokeCircle((min.x + max.x) / 2, (min.y + max.y) / 2, (max.x - min.x) / 2);
        else graphics.strokeRect(min.x, min.y, max.x - min.x, max.y - min.y);
    }
}
