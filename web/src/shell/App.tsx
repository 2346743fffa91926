import { ErrorBoundary, LocationProvider, lazy, Route, Router } from "preact-iso";
import { TablePage } from "../table/TablePage";
import { Page } from "./Page";

const Home = lazy(async () => (await import("../lobby/Home")).Home);
const JoinByCode = lazy(() => import("../lobby/JoinByCode"));
const Replay = lazy(() => import("../replay/Replay"));
const CasterPage = lazy(() => import("../replay/CasterPage"));
const UploadPage = lazy(() => import("../replay/UploadPage"));
const EditorPage = lazy(() => import("../editor/EditorPage"));
const Lessons = lazy(() => import("../learn/Lessons"));
const Lesson = lazy(() => import("../learn/Lesson"));
const ProfilePage = lazy(() => import("../profile/ProfilePage"));
const RecordPage = lazy(() => import("../record/RecordPage"));
const StatisticsPage = lazy(() => import("../record/StatisticsPage"));
const RuleSetPage = lazy(() => import("../rulesets/RuleSetPage"));
const MailPage = lazy(() => import("../contact/MailPage"));
const LeaguesPage = lazy(() => import("../league/LeaguesPage"));
const LeaguePage = lazy(() => import("../league/LeaguePage"));
const Reference = lazy(() => import("../reference/Reference"));

function NotFound() {
  return (
    <Page>
      <h1>Only sand here</h1>
      <p>
        There is no page at this address. <a href="/">Go to the tables.</a>
      </p>
    </Page>
  );
}

export function App() {
  return (
    <LocationProvider>
      <ErrorBoundary>
        <Router>
          <Route path="/" component={Home} />
          <Route path="/t/:id" component={TablePage} />
          <Route path="/t/:id/replay" component={Replay} />
          <Route path="/t/:id/caster" component={CasterPage} />
          <Route path="/open" component={UploadPage} />
          <Route path="/editor" component={EditorPage} />
          <Route path="/join/:code" component={JoinByCode} />
          <Route path="/learn" component={Lessons} />
          <Route path="/learn/:id" component={Lesson} />
          <Route path="/rules/:at?" component={Reference} />
          <Route path="/profile" component={ProfilePage} />
          <Route path="/record/:id" component={RecordPage} />
          <Route path="/statistics" component={StatisticsPage} />
          <Route path="/rule-set" component={RuleSetPage} />
          <Route path="/mail" component={MailPage} />
          <Route path="/leagues" component={LeaguesPage} />
          <Route path="/leagues/:id" component={LeaguePage} />
          <Route default component={NotFound} />
        </Router>
      </ErrorBoundary>
    </LocationProvider>
  );
}
