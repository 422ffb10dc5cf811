/** Shows a move of the news on the board. */

/** @import {Board} from "../board/board.js" */
/** @import {News, Scene} from "./messages.js" */

/** Long enough to read the dice before the checkers move. */
const DICE_MS = 250;
const BLOCKED_MS = 1000;

/** @param {number} ms */
function rest(ms) {
  return new Promise((resolve) => setTimeout(resolve, document.hidden ? 0 : ms));
}

/**
 * The board as the mover had it.
 * @param {News} news
 * @param {Scene} scene A later one of the same game.
 * @returns {Scene}
 */
function sceneBefore({ seat, dice, before }, scene) {
  const cube = scene.cube && { ...scene.cube, offered: false };
  return { ...scene, checkers: before ?? scene.checkers, turn: seat, dice, cube };
}

/**
 * @param {Board} board
 * @param {News} news
 * @param {Scene} scene
 */
export async function showMove(board, news, scene) {
  const before = sceneBefore(news, scene);
  board.show(before);
  await rest(news.steps.length ? DICE_MS : BLOCKED_MS);
  await board.animate(before, news.seat, news.steps, { ...before, checkers: news.after ?? "" });
}

/**
 * The board goes back to `scene`, and a move that is half made there is kept.
 * @param {Board} board
 * @param {News} news
 * @param {Scene} scene
 */
export function showAgain(board, news, scene) {
  return board.animate(sceneBefore(news, scene), news.seat, news.steps, scene);
}
