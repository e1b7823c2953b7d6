// Real keys go to the page, and the game is stepped by hand, so the machine's speed plays no part.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };
const server = createServer((request, response) => {
    const path = join('.', normalize(request.url));
    readFile(path).then(
        (bytes) =>
            response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(bytes),
        () => response.writeHead(404).end(),
    );
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--enable-unsafe-swiftshader'],
});
after(async () => {
    await browser.close();
    server.close();
});

// Runs in the page. step() returns what Phaser's camera shows in each frame.
async function takeControl() {
    const { game } = await import('./main.js');
    while (!game.scene.scenes[0]?.player) await new Promise((resolve) => setTimeout(resolve, 20));
    game.loop.stop();
    const scene = game.scene.scenes[0];
    let time = game.loop.now;
    const step = (count) =>
        Array.from({ length: count }, (_, frame) => {
            game[frame === count - 1 ? 'step' : 'headlessStep']((time += 1000 / 60), 1000 / 60);
            const camera = scene.cameras.main;
            camera.preRender();
            const { x, y, right, bottom, centerX, centerY } = camera.worldView;
            return {
                x,
                y,
                right,
                bottom,
                centerX,
                centerY,
                zoom: camera.zoom,
                player: { x: scene.player.x, y: scene.player.y },
            };
        });
    Object.assign(window, { game, scene, step });
}

async function open(context, folder = 'example') {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    const errors = [];
    page.setDefaultTimeout(0);
    page.on('pageerror', (error) => errors.push(error.message));
    context.after(() => page.close().then(() => assert.deepEqual(errors, [])));
    await page.goto(`http://127.0.0.1:${server.address().port}/node_modules/sidecam/${folder}/index.html`);
    await page.evaluate(takeControl);
    const step = (count) => page.evaluate((frames) => window.step(frames), count);
    await step(30);
    return { page, step };
}

function assertNear(actual, expected, tolerance = 1e-6) {
    assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
}

for (const folder of ['example', 'bundled'])
    test(`${folder}: the player stays in view and the view in the level, over a spring`, async (context) => {
        const { page, step } = await open(context, folder);
        await page.keyboard.down('ArrowRight');
        const frames = await step(130);
        await page.keyboard.down('Space');
        frames.push(...(await step(130)));
        await page.keyboard.up('Space');
        await page.keyboard.press('g');
        frames.push(...(await step(110)));
        await page.screenshot({ path: join(process.env.PICTURES, 'phaser.png') });
        assert.ok(frames.at(-1).centerX > 2400 && frames.some(({ player }) => player.y < 600));
        for (const { x, y, right, bottom, player } of frames) {
            assert.ok(x < player.x && player.x < right && y < player.y && player.y < bottom);
            assert.ok(x > -1e-6 && bottom < 1200 + 1e-6);
        }
    });

test("C swaps cameras with no jump, and only Phaser's bobs with a hop", async (context) => {
    const { page, step } = await open(context);
    await page.evaluate(
        () => window.scene.player.body.reset(2800, 530) ?? window.scene.sidecam.camera.snap(),
    );
    const hop = async () => {
        await step(200);
        await page.keyboard.down('Space');
        const frames = await step(3);
        await page.keyboard.up('Space');
        const heights = [...frames, ...(await step(60))].map(({ centerY }) => centerY);
        return Math.max(...heights) - Math.min(...heights);
    };
    const swap = async () => {
        const [before] = await step(1);
        await page.keyboard.press('c');
        const [next] = await step(1);
        assertNear(next.centerX, before.centerX, 30);
        assertNear(next.centerY, before.centerY, 30);
        return page.evaluate(() => window.scene.sidecam.isFollowing);
    };
    assertNear(await hop(), 0, 1);
    assert.equal(await swap(), false);
    assert.ok((await hop()) > 50);
    assert.equal(await swap(), true);
    assertNear(await hop(), 0, 1);
});

test("Phaser's camera shows exactly Sidecam's view, and its own calls still work", async (context) => {
    const { page, step } = await open(context);
    await page.keyboard.press('z');
    assertNear((await step(200)).at(-1).zoom, 1.6, 0.01);

    await page.evaluate(() => void window.scene.cameras.main.setBounds(400, 0, 3000, 1200));
    assert.ok((await step(200)).at(-1).x > 399);
    await page.evaluate(() => void window.scene.cameras.main.removeBounds());
    assert.ok((await step(200)).at(-1).x < 390);

    const [ours, phasers] = await page.evaluate(() => {
        const { sidecam, cameras } = window.scene;
        cameras.main.setSize(600, 400);
        sidecam.camera.set('view.roll', 20);
        window.step(200);
        const { x, y } = cameras.main.getWorldPoint(450, 100);
        return [sidecam.camera.view.screenToWorld({ x: 0.5, y: 0.5 }), { x, y }];
    });
    assertNear(ours.x, phasers.x, 0.01);
    assertNear(ours.y, phasers.y, 0.01);
    assertNear((await step(1))[0].zoom, 1.6, 0.01);
});

test('a scene that restarts gets a new camera, framed on its player', async (context) => {
    const { page, step } = await open(context);
    const [first] = await step(1);
    await page.keyboard.down('ArrowRight');
    await step(120);
    await page.keyboard.up('ArrowRight');
    await step(1);
    await page.evaluate(() => void window.scene.scene.restart());
    assertNear((await step(30)).at(-1).centerX, first.centerX, 1);
});
