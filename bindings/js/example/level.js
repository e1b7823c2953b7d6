// The example's level and its pictures, all drawn in code. Nothing here concerns the camera.

export const WORLD = { width: 5200, height: 1200 };
export const START = { x: 420, y: 1010 };

/** Each is x, y, width and height. */
const LEDGES = [
    [0, 1040, 1500, 160],
    [1500, 1120, 500, 80],
    [2000, 1040, 3200, 160],
    [700, 930, 160, 28],
    [960, 830, 160, 28],
    [1220, 740, 200, 28],
    [1560, 740, 120, 28],
    [1820, 700, 260, 28],
    [2640, 560, 420, 28],
    [3180, 470, 160, 28],
    [3460, 400, 300, 28],
    [3300, 940, 220, 100],
    [3900, 900, 300, 140],
    [4560, 620, 400, 28],
];
const SPRINGS = [
    [2480, 1028],
    [4400, 1028],
];

/**
 * A strip of hills that repeats, and scrolls slower than the level.
 * @param {Phaser.Scene} scene
 * @param {number} scroll
 * @param {number} colour
 * @param {number} top
 */
function addHills(scene, scroll, colour, top) {
    const hills = scene.add
        .graphics()
        .setScrollFactor(scroll, scroll / 2)
        .fillStyle(colour);
    for (let i = -3; i < 22; i++) {
        const x = i * 230 + 70 * Math.sin(i * 12.9 + top);
        const peak = top + 60 * Math.sin(i * 4.7 + top);
        hills.fillTriangle(x - 620, peak + 700, x, peak, x + 620, peak + 700);
    }
}

/** @param {Phaser.Scene} scene */
export function addLevel(scene) {
    addHills(scene, 0.2, 0x9dbbe0, 240);
    addHills(scene, 0.45, 0x6f93c4, 420);
    const trees = scene.add.graphics().fillStyle(0x2f6b5e);
    for (let x = 120; x < WORLD.width; x += 310)
        if (x < 1480 || x > 2020) trees.fillTriangle(x - 34, 1040, x, 920 + 25 * Math.sin(x), x + 34, 1040);

    const ground = scene.physics.add.staticGroup();
    for (const [x, y, width, height] of LEDGES) {
        ground.add(scene.add.rectangle(x + width / 2, y + height / 2, width, height, 0x39466b));
        scene.add.rectangle(x + width / 2, y + 5, width, 10, 0xf4f8ff);
    }
    const springs = scene.physics.add.staticGroup();
    for (const [x, y] of SPRINGS) springs.add(scene.add.rectangle(x, y + 4, 64, 16, 0xffc531));
    return { ground, springs };
}

/** @param {Phaser.Scene} scene */
export function addPlayer(scene) {
    const pen = scene.make.graphics({}, false);
    pen.fillStyle(0xe8483f).fillRoundedRect(0, 0, 32, 52, 10);
    pen.fillStyle(0xffffff).fillRoundedRect(14, 10, 16, 10, 4);
    pen.generateTexture('player', 32, 52).destroy();
    return scene.physics.add.sprite(START.x, START.y, 'player').setCollideWorldBounds(true);
}
