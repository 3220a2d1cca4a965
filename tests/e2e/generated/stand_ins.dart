/// As much of the packages http, collection and intl as a generated client uses, so that it can be
/// run where Dart's own registry cannot be reached. An app uses the real packages.
library;

import 'dart:async';
import 'dart:convert';
import 'dart:io';

class Client {
  final _http = HttpClient();

  Future<HttpClientResponse> send(AbortableRequest request) async {
    final sending = await _http.openUrl(request.method, request.url);
    request.headers.forEach(sending.headers.set);
    sending
      ..contentLength = request.bodyBytes.length
      ..add(request.bodyBytes);
    return sending.close();
  }

  void close() => _http.close();
}

class AbortableRequest {
  AbortableRequest(this.method, this.url, {Future<void>? abortTrigger});

  final String method;
  final Uri url;
  final headers = <String, String>{};
  List<int> bodyBytes = [];
  Map<String, String> bodyFields = {};

  set body(String text) => bodyBytes = utf8.encode(text);
}

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);

  final int statusCode;
  final Map<String, String> headers;
  final List<int> bodyBytes;

  String get body => utf8.decode(bodyBytes);

  static Future<Response> fromStream(HttpClientResponse reply) async {
    final headers = {'content-type': '${reply.headers.contentType}'};
    return Response(reply.statusCode, headers, await reply.expand((bytes) => bytes).toList());
  }
}

class DeepCollectionEquality {
  const DeepCollectionEquality();

  bool equals(Object? one, Object? other) => jsonEncode(one) == jsonEncode(other);
}

// No operation uploads a file or sends a date, so the rest is only there to be compiled against.

class ClientException implements Exception {}

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

class AbortableStreamedRequest extends AbortableRequest {
  AbortableStreamedRequest(super.method, super.url, {super.abortTrigger});

  int? contentLength;
  final sink = StreamController<List<int>>().sink;
}

class MultipartRequest extends AbortableRequest {
  MultipartRequest(super.method, super.url, {super.abortTrigger});

  final fields = <String, String>{};
  final files = <MultipartFile>[];
}

typedef AbortableMultipartRequest = MultipartRequest;

class DateFormat {
  DateFormat(String pattern);
}
