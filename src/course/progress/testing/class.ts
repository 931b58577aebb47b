import { withHelp } from '../incident-help.ts';
import { EMPTY_PROGRESS, withAttempt, withEntry } from '../progress.ts';

/** A record with a name on it. */
export function signed(name, progress = EMPTY_PROGRESS, at = '2027-01-01T08:00:00.000Z') {
  return withEntry(progress, 'notes', 'progress/name', { value: name, at });
}

/** The exports of a class, who differ in skill and in how far they got. The same every time. */
export function classOf(names, chapters, incidents) {
  let seed = 7;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

  return names.map((name) => {
    let time = Date.UTC(2027, 0, 11, 9);
    const now = () => new Date((time += Math.floor(random() * 120_000) + 1)).toISOString();
    const skill = 0.55 + 0.45 * random();
    const questions = chapters.flatMap(({ predictions, quiz }) => [...predictions, ...quiz]);
    let progress = signed(name, EMPTY_PROGRESS, now());

    for (const { id, options } of questions.slice(0, questions.length * (0.4 + 0.7 * random()))) {
      const wrong = options.filter(({ correct }) => !correct);
      const isRight = random() < skill + 0.15 - (id.length % 5) / 12;
      const chosen = isRight
        ? options.find(({ correct }) => correct)
        : wrong[Math.floor(random() ** 2 * wrong.length)];
      progress = withAttempt(progress, 'answers', id, { choice: chosen.id, at: now() });
    }
    for (const { id } of incidents.slice(0, incidents.length * skill * random())) {
      const help = { hints: Math.floor(random() ** 2 * 4), sawSolution: random() > skill + 0.1 };
      progress = withHelp(progress, id, help, now());
      if (random() < 0.85) {
        progress = withEntry(progress, 'ticks', `incidents/${id}`, { value: true, at: now() });
      }
    }
    return progress;
  });
}
