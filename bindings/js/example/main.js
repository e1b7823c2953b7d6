// A small platformer. C swaps between Phaser's own follow and Sidecam.
import * as Phaser from 'phaser';
import { SidecamPlugin } from 'sidecam/phaser';
import { WORLD, addLevel, addPlayer } from './level.js';

const RUN = 420;
const JUMP = 720;
const SPRING = 1400;
const HARD_LANDING = 1000;
const PEEK = 150;
const THUD = { distance: 12, time: 0.35, direction: { x: 0, y: 1 } };

class Platformer extends Phaser.Scene {
    preload() {
        this.load.text('camera', '../profiles/platformer.ini');
    }

    create() {
        const { ground, springs } = addLevel(this);
        const player = addPlayer(this);
        this.physics.world.setBounds(0, 0, WORLD.width, WORLD.height);
        this.physics.add.collider(player, ground);
        this.physics.add.overlap(player, springs, () => player.setVelocityY(-SPRING));

        this.cameras.main.setBounds(0, 0, WORLD.width, WORLD.height);
        // The view ignores a jump of up to `rise` pixels.
        this.following = { profile: this.cache.text.get('camera'), settings: { platform: { rise: 170 } } };
        this.sidecam.startFollow(player, this.following);
        this.sidecam.input.peek = { x: 0, y: 0 };

        this.player = player;
        this.fallSpeed = 0;
        this.guides = this.add.graphics().setVisible(false);
        this.label = this.addLabel();
        this.keys = this.input.keyboard.createCursorKeys();
        this.input.keyboard.on('keydown-C', () => this.swapCameras());
        this.input.keyboard.on('keydown-G', () => this.guides.setVisible(!this.guides.visible));
        let zoomed = false;
        this.input.keyboard.on('keydown-Z', () => {
            zoomed = !zoomed;
            this.cameras.main.setZoom(zoomed ? 1.6 : 1);
        });
    }

    swapCameras() {
        if (this.sidecam.isFollowing) {
            this.sidecam.stopFollow();
            const { scrollX, scrollY } = this.cameras.main;
            this.cameras.main.startFollow(this.player, false, 0.1, 0.1).setScroll(scrollX, scrollY);
        } else {
            this.sidecam.startFollow(this.player, this.following);
        }
    }

    /** The text has a camera of its own, so that it neither shakes nor zooms. */
    addLabel() {
        this.cameras.add().ignore([...this.children.list]);
        const style = {
            font: '16px sans-serif',
            backgroundColor: '#10182bcc',
            padding: { x: 10, y: 8 },
            lineSpacing: 4,
        };
        const label = this.add.text(12, 12, '', style);
        this.cameras.main.ignore(label);
        return label;
    }

    update() {
        const { player, keys, sidecam } = this;
        const { velocity, blocked } = player.body;
        const push = Number(keys.right.isDown) - Number(keys.left.isDown);
        player.setAccelerationX(8 * (push * RUN - velocity.x));
        if (push !== 0) player.setFlipX(push < 0);
        if (blocked.down && this.fallSpeed > HARD_LANDING && sidecam.isFollowing)
            sidecam.camera.addQuake(THUD);
        this.fallSpeed = velocity.y;
        if (blocked.down && keys.space.isDown) player.setVelocityY(-JUMP);

        sidecam.input.target.facing = player.flipX ? -1 : 1;
        sidecam.input.peek.y = PEEK * (Number(keys.up.isDown) - Number(keys.down.isDown));
        if (this.guides.visible) sidecam.drawDebug(this.guides);
        this.label.setText([
            `Camera: ${sidecam.isFollowing ? 'Sidecam' : "Phaser's own follow"}`,
            'Arrows run and look · Space jumps · C swaps cameras · Z zooms · G shows guides',
        ]);
    }
}

export const game = new Phaser.Game({
    width: 960,
    height: 540,
    backgroundColor: '#c9def5',
    scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    // A step for each drawn frame. With fixed steps, any camera sees the player stutter on a fast display.
    physics: { default: 'arcade', arcade: { gravity: { x: 0, y: 1800 }, fixedStep: false } },
    plugins: { scene: [{ key: 'sidecam', plugin: SidecamPlugin, mapping: 'sidecam' }] },
    scene: Platformer,
});
