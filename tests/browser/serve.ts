import { serveSite } from '../support/site';

export default async function serve({ projects }) {
  return (await serveSite(Number(new URL(projects[0].use.baseURL).port))).close;
}
