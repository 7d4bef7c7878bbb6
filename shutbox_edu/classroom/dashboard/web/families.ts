// What goes home on paper: reports for parents, and certificates.

import { buttons, card, hasServer, link, type TabApp } from "./parts.ts";

/** For the class on show, or for `one` pupil. */
export function familiesCard(
  app: TabApp<{ pupils: unknown[]; certificates: number }>,
  one?: { id: string } | null,
) {
  const { body, place } = app.view;
  if (!hasServer(app) || !body.pupils.length) return null;
  const whose = place.class + (one ? `?pupil=${one.id}` : "");
  const reports = one ? "Report for parents" : "Reports for parents";
  const waiting = body.certificates;
  const certificates = waiting ? `Certificates (${waiting} new)` : "Certificates";
  return card(
    "To send home",
    buttons(
      link(app, reports, "print", `print/reports/${whose}`),
      link(app, certificates, "cup", `print/certificates/${whose}`),
    ),
  );
}
