// The functions that the page's worker calls. web/src/messages.ts declares their arguments and
// results.

#include "app/web/language.h"
#include "app/web/page_run.h"
#include "app/web/views.h"
#include "core/guide/chart_offers.h"
#include "core/rules/syntax/compile_error.h"

#include <nlohmann/json.hpp>

namespace biotope {
namespace {

class Calls {
public:
    /// The answer has `result`, or else `error`. Bytes that go with it are in output().
    const std::string& answer(const std::string& name, const char* arguments)
    {
        Json reply;
        try {
            m_output = {};
            reply["result"] = dispatch(name, Json::parse(arguments));
        } catch (const rules::RulesError& error) {
            const rules::Location& place = error.location();
            reply = {
                {"error", error.message()},
                {"place", {{"file", place.file}, {"line", place.line}, {"column", place.column}}}};
        } catch (const std::bad_alloc&) {
            reply["error"] = Text::tr("There is not enough memory.");
        } catch (const std::exception& error) {
            reply["error"] = error.what();
        }
        return m_answer = reply.dump(-1, ' ', false, Json::error_handler_t::replace);
    }

    std::string& input() { return m_input; }
    std::span<const std::byte> output() const { return m_output; }

private:
    Json dispatch(const std::string& name, const Json& given)
    {
        using Call = std::function<Json(Calls&, const Json&)>;
        static const std::map<std::string, Call> calls{
            {"open", &Calls::open},
            {"view", &Calls::view},
            {"tempo", &Calls::tempo},
            {"change", &Calls::change},
            {"work", &Calls::work},
            {"creature", &Calls::creature},
            {"download", &Calls::download},
            {"stats", &Calls::statistics},
            {"world", [](Calls& self, const Json&) { return worldView(self.page()); }},
            {"charts", [](Calls& self, const Json&) { return chartsView(self.page()); }},
            {"isPinned", [](Calls& self, const Json&) { return self.page().isPinned(); }},
            {"hash", [](Calls& self, const Json&) { return self.page().run().world().hash(); }},
            {"step",
             [](Calls& self, const Json& own) { return self.page().step(own.at("most")); }}};
        return calls.at(name)(*this, given);
    }

    PageRun& page()
    {
        if (!m_page) {
            throw std::logic_error("no world is open");
        }
        return *m_page;
    }

    /// A preset with settings, or else the snapshot in input().
    Json open(const Json& given)
    {
        speak(given.value("catalogue", Json::object()), given.value("hasDecimalComma", false));
        m_frame.reset();
        m_page.reset();
        m_page = std::make_unique<PageRun>(
            given.contains("preset")
                ? WorldSource{.name = given.at("preset"), .assignments = given.at("settings")}
                : WorldSource{.name = "page.biotope", .text = std::exchange(m_input, {})});
        measureForCharts();
        return nullptr;
    }

    void measureForCharts()
    {
        FrameRequest request = page().request();
        for (const ChartPlan& plan : chartPlans(page())) {
            addExtras(plan, request.extras);
        }
        page().setRequest(request);
    }

    Json view(const Json& given)
    {
        FrameRequest request = page().request();
        Camera& camera = request.scene.camera;
        camera = {{given.value("x", camera.centre.x), given.value("y", camera.centre.y)},
                  given.value("scale", camera.scale),
                  given.value("width", camera.width),
                  given.value("height", camera.height)};
        request.scene.pixelRatio = given.value("pixelRatio", request.scene.pixelRatio);
        request.fit = given.value("fit", request.fit);
        request.follow = given.value("follow", request.follow);
        page().setRequest(request);
        if (const Json& pin = member(given, "pin"); pin.is_object()) {
            page().pinAt({pin.at("x"), pin.at("y")}, pin.at("reach"));
        } else if (given.contains("pin")) {
            page().unpin();
        }
        return nullptr;
    }

    Json tempo(const Json& given)
    {
        Tempo tempo = page().tempo();
        tempo.running = given.value("running", tempo.running);
        tempo.speed = given.value("speed", tempo.speed);
        tempo.pauseAtStep = given.value("until", tempo.pauseAtStep);
        page().setTempo(tempo);
        return nullptr;
    }

    Json change(const Json& given)
    {
        const std::string what = given.at("what");
        if (what == "set") {
            page().set(given.at("key"), given.at("value"));
        } else if (what == "press") {
            page().press(given.at("key"));
        } else if (what == "seed") {
            page().reseed(parseSeed(given.at("seed")));
        } else if (what == "rules") {
            applyRules(given.at("texts"));
        } else {
            static const std::map<std::string, void (PageRun::*)()> plain{
                {"startAgain", &PageRun::startAgain},
                {"repeat", &PageRun::repeat},
                {"stopRepeating", &PageRun::stopRepeating},
                {"forgetTrials", &PageRun::forgetTrials}};
            (page().*plain.at(what))();
        }
        return worldView(page());
    }

    void applyRules(const Strings& texts)
    {
        const auto& rules = page().run().world().scenario().rules;
        std::vector<RulesFile> files = rules ? rules->files() : std::vector<RulesFile>();
        for (size_t index = 0; index < files.size(); ++index) {
            files[index].text = texts.at(index);
        }
        page().applyRules(files);
        measureForCharts();
    }

    Json work(const Json& given)
    {
        if (given.value("frameTaken", false)) {
            page().frameTaken();
        }
        Json result = Json::object();
        if (const FramePointer frame = page().dueFrame()) {
            m_frame = frame;
            m_output = std::as_bytes(std::span(frame->scene.image.pixels));
            result["frame"] = frameView(page(), *frame);
            result["wait"] = 0;
        } else if (const std::optional<double> wait = page().work()) {
            result["wait"] = *wait;
        }
        return result;
    }

    Json creature(const Json& /*given*/)
    {
        const auto brain = m_frame && m_frame->pinned ? m_frame->pinned->heredity.brain : nullptr;
        const bool isNew = std::exchange(m_shownBrain, brain) != brain;
        return m_frame ? creatureView(*m_frame, isNew) : Json();
    }

    Json statistics(const Json& /*given*/)
    {
        const World& world = page().run().world();
        const std::vector<double> values = measure(world);
        const StatisticNames names = statisticNames(world);
        Json all = Json::object();
        for (size_t index = 0; index < names.size(); ++index) {
            all[names[index].key()] = values[index];
        }
        return all;
    }

    Json download(const Json& given)
    {
        const Run& run = page().run();
        m_file = given.at("what") == "statistics"
                     ? historyTable(run)
                     : encodeSnapshot(run.snapshot(), page().machine().pool);
        m_output = std::as_bytes(std::span(m_file));
        return nullptr;
    }

    std::unique_ptr<PageRun> m_page;
    FramePointer m_frame;
    std::shared_ptr<const Genome> m_shownBrain;
    std::string m_input;
    std::string m_file;
    std::string m_answer;
    std::span<const std::byte> m_output;
};

/// A worker has one, and JavaScript can hold no other handle on it.
Calls& calls()
{
    static Calls only;
    return only;
}

} // namespace
} // namespace biotope

extern "C" {

const char* answerCall(const char* name, const char* arguments)
{
    return biotope::calls().answer(name, arguments).c_str();
}

char* roomForInput(size_t bytes)
{
    biotope::calls().input().resize(bytes);
    return biotope::calls().input().data();
}

const std::byte* outputBytes()
{
    return biotope::calls().output().data();
}

size_t outputSize()
{
    return biotope::calls().output().size();
}
}
