// Many boxes in one draw call.
import { BoxGeometry, InstancedBufferAttribute, InstancedMesh, MeshLambertMaterial } from "three";

/** @import { Color, Scene } from "three" */

const CUBE = new BoxGeometry();

export class Boxes {
  material = new MeshLambertMaterial();
  #used = 0;

  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.mesh = this.#allocate(1024);
  }

  /** @param {number} capacity */
  #allocate(capacity) {
    const mesh = new InstancedMesh(CUBE, this.material, capacity);
    mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(capacity * 3), 3);
    mesh.frustumCulled = false;
    this.scene.add(mesh);
    return mesh;
  }

  /**
   * Replace all the boxes with those that `fill` adds.
   * @param {number} opacity
   * @param {() => void} fill
   */
  rebuild(opacity, fill) {
    this.#used = 0;
    if (opacity > 0) fill();
    const transparent = opacity < 1;
    if (transparent !== this.material.transparent) this.material.needsUpdate = true;
    Object.assign(this.material, { opacity, transparent, depthWrite: !transparent });
    this.mesh.count = this.#used;
    this.mesh.instanceMatrix.needsUpdate = true;
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
  }

  /**
   * @param {number[]} centre
   * @param {number[]} size
   * @param {Color} colour
   */
  add(centre, size, colour) {
    if (this.#used === this.mesh.instanceMatrix.count) this.#grow();
    const matrix = this.mesh.instanceMatrix.array;
    for (let axis = 0; axis < 3; axis++) {
      matrix[this.#used * 16 + axis * 5] = size[axis];
      matrix[this.#used * 16 + 12 + axis] = centre[axis];
    }
    this.mesh.setColorAt(this.#used++, colour);
  }

  #grow() {
    const old = this.mesh;
    this.mesh = this.#allocate(this.#used * 4);
    this.mesh.instanceMatrix.array.set(old.instanceMatrix.array);
    this.mesh.instanceColor?.array.set(old.instanceColor?.array ?? []);
    this.scene.remove(old);
    old.dispose();
  }
}
