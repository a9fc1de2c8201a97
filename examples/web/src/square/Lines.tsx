import { type square, tokens } from "checkers-core";
import type { VNode } from "preact";

/** The drawing has this many units from one point to the next. */
const STEP = 100;

/** What is printed on the board, under the pieces: the lines, the squares and any winning row. */
export function Lines({ message }: { message: square.Message }): VNode {
  const { files, ranks, points, squares } = message.board;
  function centre(name: square.Point | undefined): { x: number; y: number } {
    const { file = 0, rank = 0 } = points.find(({ point }) => point === name) ?? {};
    return { x: (file + 0.5) * STEP, y: (ranks - rank - 0.5) * STEP };
  }

  const lines = [];
  for (let file = 0; file < files; file += 1) {
    lines.push(`M${(file + 0.5) * STEP} ${STEP / 2}v${(ranks - 1) * STEP}`);
  }
  for (let rank = 0; rank < ranks; rank += 1) {
    lines.push(`M${STEP / 2} ${(rank + 0.5) * STEP}h${(files - 1) * STEP}`);
  }

  return (
    <svg class="lines" viewBox={`0 0 ${files * STEP} ${ranks * STEP}`} aria-hidden="true">
      {squares.map(({ point, value, closed }) => {
        const { x, y } = centre(point);
        const isCalled = message.last_move?.closed.includes(point);
        const classes = [tokens(value)[0]?.color, closed && "closed", isCalled && "called"];
        return (
          <g
            key={point}
            class={`cell ${classes.filter(Boolean).join(" ")}`}
            transform={`translate(${x} ${y - STEP})`}
          >
            <rect x="5" y="5" width={STEP - 10} height={STEP - 10} rx="8" />
            <text x={STEP / 2} y={STEP / 2} font-size={Math.min(30, 90 / String(value).length)}>
              {value}
            </text>
          </g>
        );
      })}
      <path class="line" d={lines.join("")} />
      {points.map(({ point, file, rank }) => (
        <g key={point} class="label">
          {file === 0 && (
            <text x="10" y={centre(point).y}>
              {point.slice(1)}
            </text>
          )}
          {rank === 0 && (
            <text x={centre(point).x} y={ranks * STEP - 12}>
              {point.charAt(0)}
            </text>
          )}
        </g>
      ))}
      {message.winning_rows.map((row) => {
        const from = centre(row.points[0]);
        const to = centre(row.points.at(-1));
        return (
          <path key={row.points.join()} class="row" d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
        );
      })}
    </svg>
  );
}
