// A scripted model for ./dev trial agents: mock-model PORT STEPS LOG
//
// STEPS is a JSON list of [tool, input]. Each request that offers tools is answered with the next step, and with plain
// words once they run out. Those requests go to LOG, one to a line. It speaks the streams of the Anthropic Messages,
// OpenAI Responses and Gemini interfaces, on the loopback address only.

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

#include <memory>

namespace {

struct Step {
    QString id;
    QString tool; ///< Empty for the closing words.
    QJsonValue input;
};

QString compact(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QList<QJsonObject> asMessages(const Step &step)
{
    const QJsonObject usage{{"input_tokens", 1}, {"output_tokens", 1}};
    const bool isWords = step.tool.isEmpty();
    const QJsonObject block = isWords
        ? QJsonObject{{"type", "text"}, {"text", ""}}
        : QJsonObject{{"type", "tool_use"}, {"id", "toolu_" + step.id}, {"name", step.tool}, {"input", QJsonObject()}};
    const QJsonObject delta = isWords
        ? QJsonObject{{"type", "text_delta"}, {"text", "Done."}}
        : QJsonObject{{"type", "input_json_delta"}, {"partial_json", compact(step.input.toObject())}};
    const QJsonObject message{{"id", "msg_" + step.id}, {"type", "message"},       {"role", "assistant"},
                              {"model", "mock"},        {"content", QJsonArray()}, {"usage", usage}};
    const QJsonObject ending{{"stop_reason", isWords ? "end_turn" : "tool_use"}};
    return {{{"type", "message_start"}, {"message", message}},
            {{"type", "content_block_start"}, {"index", 0}, {"content_block", block}},
            {{"type", "content_block_delta"}, {"index", 0}, {"delta", delta}},
            {{"type", "content_block_stop"}, {"index", 0}},
            {{"type", "message_delta"}, {"delta", ending}, {"usage", usage}},
            {{"type", "message_stop"}}};
}

QList<QJsonObject> asResponses(const Step &step)
{
    QJsonObject item{{"call_id", step.id}, {"name", step.tool}};
    if (step.tool.isEmpty()) {
        const QJsonObject words{{"type", "output_text"}, {"text", "Done."}};
        item = {{"type", "message"}, {"id", step.id}, {"role", "assistant"}, {"content", QJsonArray{words}}};
    } else if (step.input.isString()) {
        item.insert("type", "custom_tool_call");
        item.insert("input", step.input);
    } else {
        item.insert("type", "function_call");
        item.insert("arguments", compact(step.input.toObject()));
    }
    const QJsonObject response{{"id", step.id}};
    return {{{"type", "response.created"}, {"response", response}},
            {{"type", "response.output_item.done"}, {"item", item}},
            {{"type", "response.completed"}, {"response", response}}};
}

QJsonObject asGemini(const Step &step)
{
    const QJsonObject call{{"name", step.tool}, {"args", step.input}};
    const QJsonObject part = step.tool.isEmpty() ? QJsonObject{{"text", "Done."}} : QJsonObject{{"functionCall", call}};
    const QJsonObject content{{"role", "model"}, {"parts", QJsonArray{part}}};
    return {{"candidates", QJsonArray{QJsonObject{{"content", content}, {"finishReason", "STOP"}}}}};
}

class Script {
public:
    Script(const QString &stepsFile, const QString &logFile)
        : m_log(logFile)
    {
        QFile steps(stepsFile);
        if (!steps.open(QIODevice::ReadOnly) || !m_log.open(QIODevice::Append | QIODevice::Unbuffered))
            qFatal("The steps or the log cannot be opened.");
        m_steps = QJsonDocument::fromJson(steps.readAll()).array();
    }

    /// The type of the content, and the content.
    std::pair<QString, QString> answer(const QString &path, const QJsonObject &request)
    {
        if (path.contains("count"))
            return {"application/json", R"({"input_tokens": 1, "totalTokens": 1})"};
        Step step{.id = QString::number(++m_answers)};
        if (!request["tools"].toArray().isEmpty() || path.contains("/responses")) {
            m_log.write(compact(request).toUtf8() + '\n');
            const QJsonArray next = m_steps.isEmpty() ? QJsonArray() : m_steps.takeAt(0).toArray();
            step = {step.id, next.at(0).toString(), next.at(1)};
        }
        if (path.contains(":generateContent"))
            return {"application/json", compact(asGemini(step))};
        if (path.contains(":streamGenerateContent"))
            return {"text/event-stream", "data: " + compact(asGemini(step)) + "\n\n"};
        QString stream;
        for (const QJsonObject &event : path.contains("/messages") ? asMessages(step) : asResponses(step))
            stream += "event: " + event["type"].toString() + "\ndata: " + compact(event) + "\n\n";
        return {"text/event-stream", stream};
    }

private:
    QFile m_log;
    QJsonArray m_steps;
    int m_answers = 0;
};

void serve(QTcpSocket *socket, Script &script)
{
    QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
    QObject::connect(
        socket, &QTcpSocket::readyRead, socket, [socket, &script, received = std::make_shared<QByteArray>()] {
            static const QRegularExpression length(R"(content-length: *(\d+))",
                                                   QRegularExpression::CaseInsensitiveOption);
            *received += socket->readAll();
            const qsizetype headEnd = received->indexOf("\r\n\r\n");
            const QString head = received->left(headEnd);
            if (headEnd < 0 || received->size() < headEnd + 4 + length.match(head).captured(1).toLongLong())
                return;
            const auto [type, content] =
                script.answer(head.section(' ', 1, 1), QJsonDocument::fromJson(received->sliced(headEnd + 4)).object());
            const QString status = head.startsWith("POST") ? "200 OK" : "404 Not Found";
            socket->write(QString("HTTP/1.1 %1\r\ncontent-type: %2\r\nconnection: close\r\n\r\n%3")
                              .arg(status, type, content)
                              .toUtf8());
            socket->disconnectFromHost();
        });
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QTcpServer server;
    if (arguments.size() != 4 || !server.listen(QHostAddress::LocalHost, arguments[1].toUShort()))
        qFatal("Usage: mock-model PORT STEPS LOG, with a port that is free.");
    Script script(arguments[2], arguments[3]);
    QObject::connect(&server, &QTcpServer::newConnection, &server, [&] {
        while (QTcpSocket *socket = server.nextPendingConnection())
            serve(socket, script);
    });
    return QCoreApplication::exec();
}
