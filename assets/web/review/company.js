/** Who is here and who leads: telling the others where the leader is, or keeping up with them. */

import { button, dialog } from "../controls.js";
import { el, fill } from "../dom.js";
import { icon } from "../icons.js";
import { tr, trAs } from "../words.js";

/** @typedef {import("./messages.js").Pointer} Pointer */

/** A leader who holds a key down tells the others this often. */
const POINT_EVERY_MS = 200;

export class Together {
  element = el("div", { class: "company" });
  #context;
  #where;
  #goTo;
  /** @type {import("./messages.js").Company} */
  #company = { leader: null, leading: false, yours: false, people: [], count: 1 };
  /** @type {Pointer | null} */
  #pointer = null;
  #follows = true;
  /** Whether the next word from the room is the first since the connection dropped. */
  #returning = false;
  #told = "";
  #pause = 0;
  #who = button("", () => this.#list(), { class: "plain company-who" });
  #title = "";
  #action = button("", () => this.toggle());

  /**
   * @param {import("../main.js").Context} context
   * @param {() => Pointer} where
   * @param {(pointer: Pointer) => void} goTo
   */
  constructor(context, where, goTo) {
    this.#context = context;
    this.#where = where;
    this.#goTo = goTo;
    fill(this.element, this.#who, this.#action);
    context.on("company", (company) => this.#hear(company));
    context.on("pointer", ({ pointer }) => {
      this.#pointer = pointer;
      if (this.#follows) goTo(pointer);
    });
    context.on("dropped", () => {
      this.#returning = true;
    });
    context.signal.addEventListener("abort", () => clearTimeout(this.#pause));
    this.#draw();
  }

  /** @param {import("./messages.js").Company} company */
  #hear(company) {
    const { ask, announce } = this.#context;
    const before = this.#company;
    this.#company = company;
    if (company.leader !== before.leader) this.#pointer = null;
    if (this.#returning) {
      this.#returning = false;
      if (before.leading && (company.yours || !company.leader)) ask({ do: "lead", on: true });
      else if (!this.#follows) ask({ do: "follow", on: false });
    } else if (company.leader !== before.leader) {
      announce(this.#status());
    }
    if (company.leading && !before.leading) {
      this.#told = "";
      this.#follow(true);
      this.moved();
    }
    this.#draw();
  }

  /** @param {string} title The match's, which this shows in the heading's place. */
  name(title) {
    this.#title = title;
    this.#draw();
  }

  /** @param {boolean} on */
  #follow(on) {
    if (this.#follows === on) return;
    this.#follows = on;
    this.#context.ask({ do: "follow", on });
    this.#draw();
  }

  /** Take or give up the lead; or, while someone else has it, break off or rejoin. */
  toggle() {
    const { leader, leading, yours } = this.#company;
    if (!leader || yours) {
      this.#context.ask({ do: "lead", on: !leading });
      return;
    }
    this.#follow(!this.#follows);
    if (this.#follows && this.#pointer) this.#goTo(this.#pointer);
  }

  /** The viewer has changed what they see. A follower thereby breaks off. */
  moved() {
    const { leader, leading, yours } = this.#company;
    if (leader && !yours) this.#follow(false);
    if (leading) this.#tell();
  }

  #tell() {
    const pointer = this.#where();
    const text = JSON.stringify(pointer);
    if (this.#pause || text === this.#told || !this.#company.leading || this.#returning) return;
    this.#told = text;
    this.#context.ask({ do: "point", pointer });
    this.#pause = setTimeout(() => {
      this.#pause = 0;
      this.#tell();
    }, POINT_EVERY_MS);
  }

  #status() {
    const { leader: name, leading, yours } = this.#company;
    if (leading) return tr("You are leading.");
    if (!name) return tr("Nobody is leading.");
    return this.#follows && !yours
      ? tr("You are following {name}.", { name })
      : tr("{name} is leading.", { name });
  }

  #draw() {
    const { leader: name, leading, yours, count } = this.#company;
    const led = name !== null && !yours;
    this.#who.title = tr("Who is here");
    this.element.classList.toggle("joined", leading || (led && this.#follows));
    fill(
      this.#who,
      el("span", { class: "company-title" }, this.#title),
      el("span", { class: "company-count" }, icon("eye"), count),
      el(
        "span",
        { class: "company-status" },
        name ? tr("Led by {name}", { name }) : tr("Nobody is leading."),
      ),
    );
    if (led) fill(this.#action, this.#follows ? tr("Break off") : tr("Follow"));
    else
      fill(
        this.#action,
        leading ? trAs("leading a review", "Stop") : trAs("leading a review", "Lead"),
      );
    this.#action.classList.toggle("primary", led && !this.#follows);
  }

  #list() {
    const { leader, people } = this.#company;
    /** @type {(name: string, role: string | false) => HTMLElement} */
    const row = (name, role) =>
      el(
        "li",
        {},
        el("div", {}, el("bdi", {}, name), role && el("span", { class: "badge" }, role)),
      );
    const rows = people.map((each) => row(each.name, !!leader && each.follows && tr("Following")));
    const how = tr(
      "While you lead, the others here see your board. They join from Open board in Discord, or from the page's home.",
    );
    dialog(
      tr("Who is here"),
      el("ul", { class: "list" }, leader !== null && row(leader, tr("Leading")), ...rows),
      el("p", { class: "quiet small" }, how),
    );
  }
}
