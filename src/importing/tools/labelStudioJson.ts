import { InputError } from '../../study/limits';
import { cellText, isList, isObject, type JsonObject } from '../parse/json';

const objectsIn = (value: unknown): JsonObject[] => (isList(value) ? value.filter(isObject) : []);

function annotatorOf({ completed_by: person }: JsonObject): string {
  return cellText(isObject(person) ? (person.email ?? person.id) : person);
}

function ratingsOf(name: string, annotation: JsonObject): JsonObject {
  const ratings = objectsIn(annotation.result).flatMap(({ from_name: field, value }) => {
    if (!isObject(value)) return [];
    if ('start' in value || 'x' in value || 'points' in value) {
      throw new InputError(
        `${name} holds marked spans or regions, and kappa needs one label for each item. Export a Choices or Rating field instead.`,
      );
    }
    const rating = value.choices ?? value.rating ?? value.number ?? value.taxonomy;
    return rating === undefined ? [] : [[cellText(field), rating] as const];
  });
  return Object.fromEntries(ratings);
}

/** Label Studio's JSON tasks as the records of its CSV export, which `labelStudio` then recognises. */
export function labelStudioRecords(name: string, json: unknown): JsonObject[] | undefined {
  const tasks = objectsIn(json);
  if (!tasks.some((task) => objectsIn(task.annotations).some((annotation) => 'result' in annotation)))
    return undefined;
  return tasks.flatMap((task, at) => {
    const data = isObject(task.data) ? task.data : {};
    const done = objectsIn(task.annotations).filter((annotation) => annotation.was_cancelled !== true);
    return (done.length > 0 ? done : [{}]).map((annotation: JsonObject) => ({
      ...data,
      ...ratingsOf(name, annotation),
      id: task.id ?? at + 1,
      annotation_id: annotation.id,
      annotator: annotatorOf(annotation),
    }));
  });
}
